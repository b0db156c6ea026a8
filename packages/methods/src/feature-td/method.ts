import { type Game, isDuel } from '@x/core';
import {
  FEATURE_SETTINGS,
  generalGamesJob,
  generalTrainer,
  type LineSettings,
  type PaperSettings,
  readFeatureSettings,
  readGeneralSettings,
  selfPlayJobs,
  tableTrainer,
  type TupleSettings,
  tupleTrainer,
} from '@x/feature-td/internal';
import { searchAgent } from '@x/minimax';
import { keepFrom } from '../method/keep-from';
import type { FileTrainer, Method, TrainingContext } from '../method/method';
import { explainLineModel, explainModel } from './explain';
import { explainGeneralModel } from './explain-general';
import { featureTdLoader, packGeneralModel, readGeneralModel } from './general-loader';
import { packModel, readLines, readTables, readTuples } from './loader';
import { fitSlowRules } from './slow-rules';
import { weightsOfTables } from './weights';

const jobs = { ...selfPlayJobs(searchAgent), generalGamesJob };

function startTuples(context: TrainingContext<Game>, settings: TupleSettings | LineSettings): FileTrainer {
  const { game, from } = context;
  const isLines = settings.features === 'lines';
  keepFrom(from, isLines ? { window: settings.window } : { maxWeights: settings.maxWeights });
  const earlier = from && {
    model: (isLines ? readLines : readTuples)(game, from),
    steps: from.earlierSteps + from.steps,
  };
  const trainer = tupleTrainer(context, jobs, settings, earlier);
  const { plies, starts, ...always } = settings;
  const kept = { ...always, ...(plies !== undefined && { plies }), ...(starts !== undefined && { starts }) };
  return { ...trainer, settings: kept, model: () => packModel(trainer.model()) };
}

function startTables(context: TrainingContext<Game>, settings: PaperSettings): FileTrainer {
  const { game, from } = context;
  keepFrom(from, { defaultUtility: settings.defaultUtility });
  const trainer = tableTrainer(context, jobs, settings, from && readTables(game, from).entries());
  return { ...trainer, settings, model: () => ({ tables: trainer.model().entries() }) };
}

function startGeneral(context: TrainingContext): FileTrainer {
  const { game, from } = context;
  const settings = readGeneralSettings(game, context.settings);
  keepFrom(from, { maxWeights: settings.maxWeights });
  const trainer = generalTrainer(context, settings, from && readGeneralModel(game, from));
  return { ...trainer, settings, model: () => packGeneralModel(trainer.model()) };
}

export const featureTd: Method = {
  summary: 'Learns what small patterns are worth, by playing itself. Strong within seconds.',
  settings: FEATURE_SETTINGS,
  jobs,
  loader: featureTdLoader,
  bareBudget: { depth: 1 },
  weights: weightsOfTables,
  fitBudget: fitSlowRules,

  async start(given) {
    if (!isDuel(given.game)) return startGeneral(given);
    const context = given as TrainingContext<Game>;
    const settings = readFeatureSettings(context.game, context.settings);
    keepFrom(context.from, { features: settings.features });
    return settings.features === 'tuples' || settings.features === 'lines'
      ? startTuples(context, settings)
      : startTables(context, settings);
  },

  explain(game, file) {
    if (!isDuel(game)) return explainGeneralModel(game, readGeneralModel(game, file));
    if (file.settings.features === 'tuples') return explainModel(game, readTuples(game, file));
    if (file.settings.features === 'lines') return explainLineModel(game, readLines(game, file));
    const tables = readTables(game, file).entries();
    const entries = tables.flatMap((table, index) =>
      table.map(([value, utility]) => ({ feature: index + 1, value, utility })),
    );
    const strongest = entries.sort((a, b) => Math.abs(b.utility) - Math.abs(a.utility)).slice(0, 10);
    return [
      {
        title: 'What was learned',
        text: `${tables.length} tables hold ${entries.length} values. These have the largest utilities, for the first player.`,
        table: [
          ['Feature', 'Value', 'Utility'],
          ...strongest.map(({ feature, value, utility }) => [feature, value, utility.toFixed(1)]),
        ],
      },
    ];
  },
};
