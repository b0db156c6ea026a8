import { deriveSeed, within } from '@x/core';
import { newCacheKey } from '@x/core/internal';
import { createGameNetwork } from '@x/mlp-de';
import { builtInAgent, referToBuiltIn } from '../built-in-agents';
import { keepFrom } from '../method/keep-from';
import type { Method } from '../method/method';
import { imitateJob, pairingsJob, pruneJob } from './jobs';
import { mlpDeLoader, readNetwork } from './loader';
import { readMlpSettings, SETTINGS } from './settings';
import { MlpTrainer } from './trainer';

const NETWORK_SEED = -1;

export const mlpDe: Method = {
  summary: 'A neural network copies a shallow search, is pruned, and then evolves.',
  settings: SETTINGS,
  jobs: { imitateJob, pairingsJob, pruneJob },
  loader: mlpDeLoader,
  bareBudget: {},

  async start(context) {
    const { game, from, seed } = context;
    const settings = readMlpSettings(game, context.settings);
    const { inputs, view, symmetry, hidden } = settings;
    const encoding = { inputs, view, symmetry };
    keepFrom(from, { ...encoding, hidden });
    // The settings of `--from` come out of a file, which must not be able to name other files.
    const teacher = within('mlp-de: the teacher must be a built-in agent', () =>
      referToBuiltIn(game, settings.teacher),
    );
    within('teacher', () => builtInAgent(game, teacher));
    const network = from
      ? readNetwork(game, from).network
      : createGameNetwork(game, encoding, hidden, deriveSeed(seed, NETWORK_SEED));
    return new MlpTrainer(context, settings, { key: newCacheKey(), encoding, teacher }, network);
  },

  explain(game, file) {
    const { inputs, hidden, outputs, weights } = readNetwork(game, file).network;
    const text = `A ${inputs}-${hidden}-${outputs} tanh network of ${weights.length} weights, pruned from ${file.settings.hidden} hidden nodes.`;
    return [{ title: 'The network', text }];
  },
};
