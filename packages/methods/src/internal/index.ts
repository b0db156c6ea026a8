// For evoplay's other packages, and no promise to anyone else. None of it needs Node.
export * from '../agent-file/agent-file';
export * from '../agents/agent-reference';
export * from '../agents/line-up';
export * from '../agents/own-method';
export * from '../built-in-agents';
export * from '../catalogue/method-job';
export * from '../catalogue/methods';
export * from '../lists/methods';
export * from '../method/method';

export { populationGalleries } from '../evolved/explain';
export { readPopulation } from '../evolved/library';
export * from '../agents/own-reading';
