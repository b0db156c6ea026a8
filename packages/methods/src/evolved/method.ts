import { soloFitness } from '@x/cppn';
import type { Loader, Method } from '../method/method';
import { coevolution, soloContest } from './contest';
import { explainNetworks } from './explain';
import { networkGamesJob, networkSoloJob } from './jobs';
import { poolSources } from './library';
import { cppnLoader, hyperneatLoader, type MethodName, neatLoader } from './loader';
import { readPlan, SETTINGS } from './settings';
import { evolvedTrainer } from './trainer';

const evolved = (name: MethodName, loader: Loader, summary: string): Method => ({
  summary,
  loader,
  jobs: { networkGamesJob, networkSoloJob },
  settings: SETTINGS,
  bareBudget: name === 'cppn' ? {} : { depth: 1 },
  transfers: true,
  pool: poolSources,

  async start(context) {
    const plan = readPlan(name, context.game, context.settings);
    return evolvedTrainer(name, context, plan, coevolution(context, plan));
  },

  async startSolo(context) {
    const plan = readPlan(name, context.game, context.settings);
    const trainer = evolvedTrainer(name, context, plan, soloContest(context, plan));
    const fitness = soloFitness(context.game, plan.encoding);
    return { ...trainer, score: () => fitness(trainer.champion()) };
  },

  explain: explainNetworks,
  explainSolo: explainNetworks,
});

export const neat = evolved(
  'neat',
  neatLoader,
  'Networks grow from almost nothing, in species that compete.',
);
export const cppn = evolved(
  'cppn',
  cppnLoader,
  'Evolves networks that paint a pattern of where to play, on a board of any size.',
);
export const hyperneat = evolved(
  'hyperneat',
  hyperneatLoader,
  'Evolves networks that paint the weights of a much larger one.',
);
