import { keepFrom } from '../method/keep-from';
import type { Method } from '../method/method';
import { explainLineModel, explainModel } from './explain';
import { tableGamesJob, tupleGamesJob } from './jobs';
import { featureTdLoader, readLines, readTables, readTuples } from './loader';
import { readFeatureSettings, SETTINGS } from './settings';
import { tableTrainer } from './table-trainer';
import { tupleTrainer } from './tuple-trainer';

export const featureTd: Method = {
  summary: 'Learns what small patterns are worth, by playing itself. Strong within seconds.',
  settings: SETTINGS,
  jobs: { tableGamesJob, tupleGamesJob },
  loader: featureTdLoader,
  bareBudget: { depth: 1 },

  async start(context) {
    const settings = readFeatureSettings(context.game, context.settings);
    keepFrom(context.from, { features: settings.features });
    return settings.features === 'tuples' || settings.features === 'lines'
      ? tupleTrainer(context, settings)
      : tableTrainer(context, settings);
  },

  explain(game, file) {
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
