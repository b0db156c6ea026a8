import { type Game, type GeneralGame, InputError, isDuel } from '@x/core';
import {
  FEATURE_SETTINGS,
  fixedRecipe,
  type PaperSettings,
  readFeatureSettings,
  selfPlayJobs,
  tableTrainer,
} from '@x/feature-td/internal';
import { generalGamesJob, generalTrainer, readGeneralSettings } from '@x/forecast-td/internal';
import { searchAgent } from '@x/minimax';
import { keepFrom } from '../method/keep-from';
import type { FileTrainer, Method, TrainingContext } from '../method/method';
import { explainLineModel, explainModel } from './explain';
import { explainGeneralModel } from './explain-general';
import { featureTdLoader, packGeneralModel, readGeneralModel } from './general-loader';
import { readLines, readTables, readTuples } from './loader';
import { choosingSearch, searchTrialJob } from './search-choice';
import { fitSlowRules } from './slow-rules';
import { settingsAfter, startTuples } from './start-tuples';
import { type Tunable, tunedGenes, tunedTrainer } from './tuning';
import { weightsOfTables } from './weights';

const jobs = { ...selfPlayJobs(searchAgent), generalGamesJob, searchTrialJob };

function startTables(context: TrainingContext<Game>, settings: PaperSettings): FileTrainer {
  const { game, from } = context;
  keepFrom(from, { defaultUtility: settings.defaultUtility });
  const trainer = tableTrainer(context, jobs, settings, from && readTables(game, from).entries());
  return { ...trainer, settings, model: () => ({ tables: trainer.model().entries() }) };
}

function startGeneral(context: TrainingContext): Tunable {
  const { game, from } = context;
  const settings = readGeneralSettings(game, context.settings);
  keepFrom(from, { maxWeights: settings.maxWeights });
  const earlier = from && readGeneralModel(game, from);
  return {
    settings,
    genes: ['rate', 'lambda'],
    start(genes, state, run) {
      const trainer = generalTrainer({ ...context, state, run }, { ...settings, ...genes }, earlier);
      return { ...trainer, settings, model: () => packGeneralModel(trainer.model()) };
    },
  };
}

const trainerOf = <Rules extends GeneralGame>(
  context: TrainingContext<Rules>,
  tunable: Tunable<Rules>,
): FileTrainer =>
  context.tune
    ? tunedTrainer(context, tunable)
    : tunable.start(tunedGenes(context), context.state, context.run);

export const featureTd: Method = {
  summary: 'Learns what small patterns are worth, by playing itself. Strong within seconds.',
  settings: FEATURE_SETTINGS,
  jobs,
  loader: featureTdLoader,
  bareBudget: { depth: 1 },
  weights: weightsOfTables,
  fitBudget: fitSlowRules,
  tunes: true,
  firstDefaults: (game, settings) => (isDuel(game) ? fixedRecipe(game, settings) : {}),

  async start(given) {
    if (!isDuel(given.game)) return trainerOf(given, startGeneral(given));
    const context = given as TrainingContext<Game>;
    const settings = readFeatureSettings(context.game, settingsAfter(context));
    keepFrom(context.from, { features: settings.features });
    if (settings.features === 'tuples' || settings.features === 'lines') {
      const trainer = trainerOf(context, startTuples(context, jobs, settings));
      return settings.recipe === 'growing' ? choosingSearch(context, trainer) : trainer;
    }
    if (context.tune) throw new InputError(`feature-td: features=${settings.features} has nothing to tune`);
    return startTables(context, settings);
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
