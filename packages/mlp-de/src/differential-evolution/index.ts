export { type DifferentialEvolution, differentialEvolution, resumeDifferentialEvolution } from './evolution';
export type { DifferentialEvolutionOptions } from './settings';
export type { DifferentialEvolutionState } from './state';
