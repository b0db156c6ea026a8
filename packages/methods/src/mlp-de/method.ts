import { type Game, within } from '@x/core';
import { encodingOf, MlpTrainer, ORIGINAL, schoolJobs } from '@x/mlp-de/internal';
import { builtInAgent, referToBuiltIn } from '../built-in-agents';
import { keepFrom } from '../method/keep-from';
import { laterSettings } from '../method/later-settings';
import type { Method, TrainingContext } from '../method/method';
import { explainNetwork } from './explain';
import { readNetwork, writeNetwork } from './loader';
import { asDuel, mlpDeLoader } from './general-loader';
import { readSettingsWithTeacher, SETTINGS } from './settings';

const jobs = schoolJobs(builtInAgent);

export const mlpDe: Method = {
  summary: 'A neural network copies a shallow search, is pruned, and then evolves.',
  settings: SETTINGS,
  jobs,
  loader: mlpDeLoader,
  bareBudget: {},

  admit: asDuel,

  async start(given) {
    const context = given as TrainingContext<Game>;
    const { game, from } = context;
    const later = laterSettings(context, ORIGINAL);
    const settings = readSettingsWithTeacher(game, later.given, from?.settings);
    keepFrom(from && { ...from, settings: { ...ORIGINAL, ...from.settings } }, {
      ...encodingOf(settings),
      hidden: settings.hidden,
    });
    // The settings of `--from` come out of a file, which must not be able to name other files.
    const teacher = within('mlp-de: the teacher must be a built-in agent', () =>
      referToBuiltIn(game, settings.teacher),
    );
    within('teacher', () => builtInAgent(game, teacher));
    const trainer = new MlpTrainer(
      { ...context, jobs, teacher },
      settings,
      from && readNetwork(game, from).network,
    );
    return {
      settings: later.recorded(settings),
      step: (number) => trainer.step(number),
      model: () => writeNetwork(trainer.model()),
      state: () => trainer.state(),
    };
  },

  weights(game, file) {
    const { network } = readNetwork(asDuel(game), file);
    return {
      values: network.weights,
      modelWith: (values) => writeNetwork({ ...network, weights: Float32Array.from(values) }),
    };
  },

  explain: (game, file) => explainNetwork(asDuel(game), file),
};
