import { isDuel } from '@x/core';
import type { AnyGame } from '@x/core/internal';
import type { LineModel, TupleModel } from '@x/feature-td';
import { LINE_SCALE, WEIGHT_SCALE } from '@x/feature-td/internal';
import type { AgentFile } from '../agent-file/agent-file';
import type { ModelWeights } from '../method/method';
import { packGeneralModel, readGeneralModel } from './general-loader';
import { packModel, readLines, readTuples, readTableEntries } from './loader';

const MOST = 2 ** 15 - 1;

/** Such weights are stored as whole numbers of 16 bits, `scale` of them to the unit. */
const scaled = (model: TupleModel | LineModel, scale: number, file: AgentFile): ModelWeights => ({
  values: Float64Array.from(model.weights, (weight) => weight / scale),
  modelWith: (values) => ({
    ...file.model,
    ...packModel({
      ...model,
      weights: Int16Array.from(values, (value) =>
        Math.max(-MOST - 1, Math.min(MOST, Math.round(value * scale))),
      ),
    }),
  }),
});

export function weightsOfTables(game: AnyGame, file: AgentFile): ModelWeights {
  if (!isDuel(game)) {
    const { layout, weights } = readGeneralModel(game, file);
    return {
      values: weights,
      modelWith: (values) => ({
        ...file.model,
        ...packGeneralModel({ layout, weights: Float32Array.from(values) }),
      }),
    };
  }
  if (file.settings.features === 'tuples') return scaled(readTuples(game, file), WEIGHT_SCALE, file);
  if (file.settings.features === 'lines') return scaled(readLines(game, file), LINE_SCALE, file);
  const tables = readTableEntries(file);
  return {
    values: tables.flatMap((table) => table.map(([, utility]) => utility)),
    modelWith(values) {
      let next = 0;
      return { tables: tables.map((table) => table.map(([value]) => [value, values[next++]])) };
    },
  };
}
