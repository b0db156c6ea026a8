export {
  type DifferentialEvolution,
  type DifferentialEvolutionOptions,
  type DifferentialEvolutionState,
  differentialEvolution,
  resumeDifferentialEvolution,
} from './differential-evolution';
export { type Example, backPropagate } from './network/back-propagation';
export { type PerceptronBatch, compilePerceptronBatch } from './network/batch';
export { compilePerceptron } from './network/forward-pass';
export { type Perceptron, createPerceptron } from './network/perceptron';
export { prune } from './network/pruning';
export type { Encoding } from './player/encoding';
export {
  type NetworkAgent,
  type NetworkSchool,
  createGameNetwork,
  createNetworkSchool,
  networkAgent,
} from './player/network-player';
export type { Lesson } from './player/player';
export { type Pairing, roundRobin, tournamentPoints } from './player/round-robin';
