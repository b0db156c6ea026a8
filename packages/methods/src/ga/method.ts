import type { Method } from '../method/method';
import { weightPairingsJob } from './jobs';
import { gaLoader, readWeights, tunableEvaluator } from './loader';
import { readTuningSettings, SETTINGS } from './settings';
import { readPopulation, weightTrainer } from './trainer';

export const ga: Method = {
  summary: 'A genetic algorithm tunes the weights of the game’s hand-written evaluator.',
  settings: SETTINGS,
  jobs: { weightPairingsJob },
  loader: gaLoader,
  // The curve's opponent is the same search on the starting weights.
  bareBudget: { depth: 2 },

  start: async (context) => weightTrainer(context, readTuningSettings(context.settings)),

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
