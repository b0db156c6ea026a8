import { compareRuns, type Comparison, holm, type PairedComparison } from '@x/arena';
import type { Results } from '../definition/experiment';
import { comparableGroups, type FinalScore } from './final-scores';

/** In a larger group, each arm is compared with the first alone. */
const MOST_FOR_ALL_PAIRS = 8;

/** Of `a` minus `b`, over their seeds. */
export interface ArmComparison
  extends Comparison, Pick<FinalScore, 'game' | 'opponent' | 'test' | 'isShare'> {
  a: string;
  b: string;
  /** Seed against seed, on those that both arms have. */
  paired: PairedComparison;
  /** Each test's p value, corrected for all the run's comparisons. `paired` is the paired t test's. */
  holm: { welch: number; mannWhitney: number; paired: number; wilcoxon: number };
  /** Why the arms did not compete on equal terms, if they did not. */
  unequal?: string;
}

export function compareArms(
  finals: readonly FinalScore[],
  { tests }: Results,
  inequality: (a: string, b: string) => string | undefined,
): ArmComparison[] {
  const testable = finals.filter(({ seeds, score }) => seeds > 1 && Number.isFinite(score));
  const pairs = comparableGroups(testable).flatMap((group) =>
    group
      .slice(0, group.length > MOST_FOR_ALL_PAIRS ? 1 : undefined)
      .flatMap(({ arm: b, game, opponent, test, isShare }, index) =>
        group.slice(index + 1).map(({ arm: a }) => ({
          ...{ a, b, game, opponent, test, isShare },
          ...compareRuns(tests(a, opponent), tests(b, opponent), { shares: isShare }),
        })),
      ),
  );
  const welch = holm(pairs.map((pair) => pair.welch.p));
  const mannWhitney = holm(pairs.map((pair) => pair.mannWhitney.p));
  const paired = holm(pairs.map((pair) => pair.paired.student.p));
  const wilcoxon = holm(pairs.map((pair) => pair.paired.wilcoxon.p));
  return pairs.map((pair, at) => {
    const unequal = inequality(pair.a, pair.b);
    return {
      ...pair,
      holm: { welch: welch[at], mannWhitney: mannWhitney[at], paired: paired[at], wilcoxon: wilcoxon[at] },
      ...(unequal && { unequal }),
    };
  });
}
