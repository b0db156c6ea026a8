import { type Evaluator, type GeneralGame, InputError, quote } from '@x/core';

export type Tunable = Evaluator & Required<Pick<Evaluator, 'weights' | 'withWeights'>>;

export function tunableEvaluator({ name, evaluator }: GeneralGame): Tunable {
  if (evaluator?.weights && evaluator.withWeights) return evaluator as Tunable;
  throw new InputError(
    `the method ga tunes an evaluator's weights, and ${quote(name)} declares none. A game of your own needs \`weights\` and \`evaluate(state, weights)\``,
  );
}
