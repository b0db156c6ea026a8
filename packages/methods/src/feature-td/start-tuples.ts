import type { Game } from '@x/core';
import { LAYOUT_SETTINGS, type TupleLayout } from '@x/feature-td';
import {
  type LineSettings,
  lookupCost,
  type SelfPlayJobs,
  tupleMutations,
  type TupleSettings,
  tupleTrainer,
} from '@x/feature-td/internal';
import type { AgentFile } from '../agent-file/agent-file';
import { keepFrom } from '../method/keep-from';
import type { TrainingContext } from '../method/method';
import { packModel, readLines, readTuples } from './loader';
import type { Tunable } from './tuning';

/** What a position costs besides its look-ups, in look-ups. */
const RULES_COST = { kernel: 100, hosted: 500 };

type Settings = TupleSettings | LineSettings;

/** An agent with no recipe in its settings learned results, and stopped at the size that it began with. */
export function settingsAfter({ from, settings }: TrainingContext): object {
  if (!from || from.settings.recipe || !('lambda' in from.settings)) return settings;
  const { maxWeights, ...rest } = settings as Partial<TupleSettings>;
  if (rest.recipe === 'fixed') return settings;
  return {
    margin: 0,
    ...rest,
    ...(maxWeights !== LAYOUT_SETTINGS.maxWeights.initial && maxWeights && { maxWeights }),
  };
}

function keepShape(from: AgentFile | undefined, settings: Settings): void {
  if (settings.features === 'lines') keepFrom(from, { window: settings.window });
  else if (settings.recipe === 'fixed') keepFrom(from, { maxWeights: settings.maxWeights });
  keepFrom(from && { ...from, settings: { margin: 0, ...from.settings } }, { margin: settings.margin ?? 0 });
}

export function startTuples(
  context: TrainingContext<Game>,
  jobs: SelfPlayJobs,
  settings: Settings,
): Tunable<Game> {
  const { game, from, isFirstRelease } = context;
  keepShape(from, settings);
  const earlier = from && {
    model: (settings.features === 'lines' ? readLines : readTuples)(game, from),
    steps: from.earlierSteps + from.steps,
  };
  // The first release's runs keep writing the same bytes.
  const kept = Object.entries(settings).filter(
    ([key, value]) => value !== undefined && !(isFirstRelease && key === 'recipe'),
  );
  const recorded = Object.fromEntries(kept) as AgentFile['settings'];
  const grows = settings.features === 'tuples' && settings.recipe === 'growing';
  return {
    settings: recorded,
    genes: ['rate'],
    start(genes, state, run) {
      const trainer = tupleTrainer({ ...context, state, run }, jobs, { ...settings, ...genes }, earlier);
      return {
        ...trainer,
        settings: recorded,
        version: grows ? 3 : undefined,
        model: () => packModel(trainer.model()),
      };
    },
    ...(grows && {
      mutations: tupleMutations(game, settings.maxWeights),
      costOf: ({ layout }) =>
        lookupCost(game.board, layout as TupleLayout) + (game.kernel ? RULES_COST.kernel : RULES_COST.hosted),
    }),
  };
}
