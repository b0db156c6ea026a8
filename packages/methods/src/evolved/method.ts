import { isDuel, within } from '@x/core';
import type { AnyGame } from '@x/core/internal';
import { readEncoding, shapeOf, soloFitness } from '@x/cppn';
import {
  type Contest,
  contestFor,
  EVOLUTION_SETTINGS,
  evolvedTrainer,
  listsStarts,
  networkJobs,
  type Plan,
  readPlan,
  seatEvaluators,
} from '@x/cppn/internal';
import { searchAgent } from '@x/minimax';
import { type Genome, parseGenome } from '@x/neat';
import { laterSettings } from '../method/later-settings';
import type { FileTrainer, Loader, Method, TrainingContext } from '../method/method';
import { explainNetworks } from './explain';
import { poolSources, type Population, readSources } from './library';
import { cppnLoader, hyperneatLoader, neatLoader } from './general-loader';
import { FORMS, type MethodName, readModel } from './loader';

const jobs = networkJobs(searchAgent);

function startRun(
  name: MethodName,
  context: Omit<TrainingContext<AnyGame>, 'run'>,
  plan: Plan,
  contest: Contest,
): Omit<FileTrainer, 'settings'> & { champion(): Genome } {
  const { game, from } = context;
  const { radius, symmetry, lines, landmarks, openSquares } = plan.encoding;
  const trainer = evolvedTrainer(context, plan, contest, {
    sources: from ? readSources(name, from) : [],
    isPooled: Boolean(from?.population?.isPooled),
  });
  const champion = (): Genome => trainer.model().champion;
  return {
    ...trainer,
    champion,
    model: () => ({
      radius,
      symmetry,
      lines,
      ...(landmarks && { landmarks }),
      ...(openSquares && { openSquares }),
      shape: shapeOf(game, plan.encoding),
      genome: champion(),
    }),
    population() {
      const { members, library, trial } = trainer.model();
      return { members, library, trial } satisfies Population;
    },
  };
}

const evolved = (name: MethodName, loader: Loader, summary: string): Method => ({
  summary,
  loader,
  jobs,
  settings: EVOLUTION_SETTINGS,
  bareBudget: name === 'cppn' ? {} : { depth: 1 },
  transfers: true,
  pool: poolSources,

  async start(context) {
    const { game } = context;
    // Where there is only the paper's form, a file does not name it.
    const isFirstRelease = context.isFirstRelease || listsStarts(game);
    const later = laterSettings({ ...context, isFirstRelease }, { form: 'paper' });
    const plan = readPlan(FORMS[name], game, later.given, context.from?.settings);
    const settings = later.recorded(plan.settings);
    const trainer = { ...startRun(name, context, plan, contestFor(context, jobs, plan)), settings };
    if (!listsStarts(game)) return trainer;
    const fitness = soloFitness(game, plan.encoding);
    return { ...trainer, score: () => fitness(trainer.champion()) };
  },

  admit: (game) => void (isDuel(game) || seatEvaluators(game, readEncoding(game, { form: FORMS[name] }))),
  weights(_, file) {
    const { genome } = readModel(file);
    const live = genome.connections.filter(({ enabled }) => enabled);
    return {
      values: live.map(({ weight }) => weight),
      modelWith(values) {
        let next = 0;
        const connections = genome.connections.map((gene) =>
          gene.enabled ? { ...gene, weight: values[next++] } : gene,
        );
        return {
          ...file.model,
          genome: within('the weights do not fit', () => parseGenome({ ...genome, connections })),
        };
      },
    };
  },

  explain: explainNetworks,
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
