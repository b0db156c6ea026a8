import { type GeneralEvaluator, readSettings, setting, type Weights } from '@x/core';

const MAX_WEIGHT = 1e9;

/** An evaluator that declares `weights`, and that `create` makes again for any others. */
export function tunable<Made extends GeneralEvaluator>(
  weights: Weights,
  create: (weights: Weights) => Made,
): Made {
  const shape = Object.fromEntries(
    Object.entries(weights).map(([name, weight]) => [
      name,
      setting.real(weight, -MAX_WEIGHT, MAX_WEIGHT, name),
    ]),
  );
  return {
    ...create(readSettings('weights', shape, weights)),
    weights,
    withWeights: (given: Weights) => tunable(readSettings('weights', shape, given), create),
  };
}
