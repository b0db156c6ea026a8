import type { GeneralGame, Weights } from '@x/core';
import {
  readTuningSettings,
  tunableEvaluator,
  TUNING_SETTINGS,
  tuningJobs,
  weightTrainer,
} from '@x/ga/internal';
import { searchAgent } from '@x/minimax';
import * as z from 'zod/mini';
import { type AgentFile, readField } from '../agent-file/agent-file';
import type { Method } from '../method/method';
import { gaLoader } from './general-loader';
import { readWeights } from './loader';

const jobs = tuningJobs(searchAgent);

/** The tables of a `population.json`. */
function readPopulation(game: GeneralGame, file: AgentFile): Weights[] {
  if (!file.population) return [];
  const { members } = readField(z.object({ members: z.array(z.unknown()) }), file.population, ['population']);
  return members.map((weights) => readWeights(game, { ...file, model: { weights } }));
}

export const ga: Method = {
  summary: 'A genetic algorithm tunes the weights of the game’s hand-written evaluator.',
  settings: TUNING_SETTINGS,
  jobs,
  loader: gaLoader,
  // The curve's opponent is the same search on the starting weights.
  bareBudget: { depth: 2 },

  async start(context) {
    const { game, from } = context;
    const settings = readTuningSettings(context.settings);
    const earlier = from && { weights: readWeights(game, from), population: readPopulation(game, from) };
    const trainer = weightTrainer(context, jobs, settings, earlier);
    return {
      ...trainer,
      settings,
      model: () => ({ weights: trainer.model() }),
      population: () => ({ members: trainer.population() }),
    };
  },

  weights(game, file) {
    const named = readWeights(game, file);
    return {
      values: Object.values(named),
      modelWith: (values) => ({
        weights: Object.fromEntries(Object.keys(named).map((name, at) => [name, values[at]])),
      }),
    };
  },

  explain(game, file) {
    const [tuned, members] = [readWeights(game, file), readPopulation(game, file)];
    function rangeOf(name: string): string {
      const values = members.map((member) => member[name]);
      return values.length > 0 ? `${Math.min(...values)} to ${Math.max(...values)}` : '';
    }
    return [
      {
        title: 'The tuned weights',
        text: `Evolved by tournaments of ${file.settings.player}. Only their ratios matter, and a weight that the population does not agree on matters little.`,
        table: [
          ['Weight', 'At the start', 'Tuned', 'In the last population'],
          ...Object.entries(tunableEvaluator(game).weights).map(([name, start]) => [
            name,
            start,
            tuned[name],
            rangeOf(name),
          ]),
        ],
      },
    ];
  },
};
