import type { Evaluator, Game } from '@x/core';
import type { GameWithFeatures } from '@x/core/internal';
import {
  emptyLineModel,
  emptyTupleModel,
  FeatureTables,
  lineEvaluator,
  type LineModel,
  type TableEntries,
  tupleEvaluator,
  type TupleModel,
} from '@x/feature-td';
import { featuresOf } from '@x/feature-td/internal';
import * as z from 'zod/mini';
import { type AgentFile, readField } from '../agent-file/agent-file';
import { pack, unpackInto } from '../agent-file/packed-numbers';
import type { Loader } from '../method/method';
import { readStyle, styledAgent } from './search-style';
import { fromDifferences, toDifferences } from './differences';

const upTo = (limit: number): z.ZodMiniType<number[]> =>
  z.array(z.int().check(z.gte(0), z.lte(65_535))).check(z.maxLength(limit));
const count = z.int().check(z.gte(0));
const TUPLES = z.object({
  layout: z.object({
    tuples: z.array(
      z.object({
        cells: upTo(1024),
        classes: upTo(256).check(z.minLength(1)),
        tally: z.optional(z.boolean()),
      }),
    ),
    byTurn: z.boolean(),
    stages: z.optional(z.object({ from: upTo(1024), few: count })),
  }),
  weights: z.string(),
  growth: z.optional(z.object({ positions: count, times: count })),
});
const LINES = z.object({ window: z.int(), weights: z.string() });
const TABLES = z.object({
  tables: z.array(z.array(z.tuple([z.union([z.string(), z.number()]), z.number()]))),
});
const TABLE_SETTINGS = z.object({
  features: z.enum(['general', 'board', 'own']),
  defaultUtility: z.number(),
});

export const packModel = (model: TupleModel | LineModel): AgentFile['model'] => ({
  ...model,
  weights: pack('layout' in model ? toDifferences(model) : model.weights),
});

export function readTuples({ board }: GameWithFeatures, file: AgentFile): TupleModel {
  const { layout, weights, growth } = readField(TUPLES, file.model, ['model']);
  const model = { ...emptyTupleModel(board, layout), ...(growth && { growth }) };
  unpackInto(model.weights, weights);
  return fromDifferences(model);
}

export function readLines({ board }: GameWithFeatures, file: AgentFile): LineModel {
  const { window, weights } = readField(LINES, file.model, ['model']);
  const model = emptyLineModel(board, { window });
  unpackInto(model.weights, weights);
  return model;
}

export const readTableEntries = (file: AgentFile): TableEntries =>
  readField(TABLES, file.model, ['model']).tables;

export function readTables(game: GameWithFeatures, file: AgentFile): FeatureTables {
  const { features, defaultUtility } = readField(TABLE_SETTINGS, file.settings, ['settings']);
  return new FeatureTables(featuresOf(game, features), defaultUtility, readTableEntries(file));
}

export function evaluatorOf(game: GameWithFeatures, file: AgentFile): Evaluator {
  if (file.settings.features === 'tuples') return tupleEvaluator(game.board, readTuples(game, file));
  return file.settings.features === 'lines'
    ? lineEvaluator(game.board, readLines(game, file))
    : readTables(game, file);
}

export const featureTdLoader: Loader<Game> = {
  load: (game, file, budget) => styledAgent(game, evaluatorOf(game, file), readStyle(file), budget),
  // One table serves every window of a line, however long the line is.
  crosses: ({ settings }) => (settings.features === 'lines' ? ['size', 'rule', 'opening'] : []),
};
