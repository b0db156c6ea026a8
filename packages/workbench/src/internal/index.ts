// For evoplay's other packages, and no promise to anyone else. None of it needs Node.
export * from '../games/game-reference';
export * from '../user-code/opened-modules';
export type { ModuleReference } from '../user-code/modules';
