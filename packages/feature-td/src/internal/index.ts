// For evoplay's other packages, and no promise to anyone else. None of it needs Node.
export { lookupCost } from '../growth/mutate';
export { featuresOf } from '../paper/features';
export * from '../train/jobs';
export * from '../train/settings';
export * from '../train/table-trainer';
export * from '../train/tuple-trainer';
export { classify } from '../tuples/classes';
export { lines, pairsOf, placements, rectangle, withoutImages } from '../tuples/shapes';
export { LINE_SCALE } from '../lines/constants';
export { WEIGHT_SCALE } from '../tuples/constants';
export { stageCount } from '../tuples/layout';
