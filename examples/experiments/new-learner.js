// A learner of our own against feature-td, at equal CPU time.
import { pairLearner } from './pair-learner.js';

export default {
  title: 'Pairs of cells against feature-td',
  game: 'connect-four',
  seeds: 4,
  budget: { seconds: 0.6 },
  checkpoints: [0, 0.15, 0.3, 0.45],
  opponents: ['search:depth=2,errs=0.5'],
  testWith: { depth: 1 },
  arms: [{ name: 'pairs', method: pairLearner }, { method: 'feature-td' }],
};
