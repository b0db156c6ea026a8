import { type GeneralGame, isDuel } from '@x/core';
import { emptyGeneralModel, type GeneralModel, tableForecaster } from '@x/forecast-td';
import { searchAgent } from '@x/minimax';
import * as z from 'zod/mini';
import { type AgentFile, readField } from '../agent-file/agent-file';
import { pack, unpackInto } from '../agent-file/packed-numbers';
import type { Loader } from '../method/method';
import { featureTdLoader as duelLoader } from './loader';

/** Of the largest weight. Finer steps would only make the file larger. */
const STEPS = 4096;

const index = z.int().check(z.gte(0), z.lte(65_535));
const MODEL = z.object({
  layout: z.object({
    alphabets: z.array(z.array(index).check(z.maxLength(257))),
    tables: z.array(
      z.object({
        places: z.array(z.array(index)),
        alphabets: z.array(index),
        scales: z.array(z.object({ amount: index, knots: z.array(z.number()) })),
      }),
    ),
    byTurn: z.boolean(),
    tallies: z.optional(z.array(z.int().check(z.gte(-1), z.lte(255))).check(z.maxLength(257))),
    running: z.optional(z.object({ counter: z.int().check(z.gte(-1)), factor: z.number() })),
    onlyRises: z.optional(z.boolean()),
    undecided: z.optional(z.array(index)),
  }),
  unit: z.number(),
  weights: z.string(),
});

export function packGeneralModel({ layout, weights }: GeneralModel): AgentFile['model'] {
  const unit = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / STEPS || 1;
  return { layout, unit, weights: pack(Int16Array.from(weights, (weight) => Math.round(weight / unit))) };
}

export function readGeneralModel(game: GeneralGame, file: AgentFile): GeneralModel {
  const { layout, unit, weights } = readField(MODEL, file.model, ['model']);
  const model = emptyGeneralModel(game, layout);
  unpackInto(new Int16Array(model.weights.length), weights).forEach(
    (steps, at) => (model.weights[at] = steps * unit),
  );
  return model;
}

export const featureTdLoader: Loader = {
  ...duelLoader,
  load: (game, file, budget) =>
    isDuel(game)
      ? duelLoader.load(game, file, budget)
      : searchAgent(game, { ...budget, forecaster: tableForecaster(game, readGeneralModel(game, file)) }),
};
