import { meanInterval } from '@x/arena';
import { type Figure, percent, type Section } from '@x/reports/internal';
import type { Measurement, Results } from '../definition/experiment';
import { comparableGroups, type FinalScore } from '../evidence/final-scores';
import { groupBy } from '../evidence/results';
import type { ArmPlan } from '../planning/arm-plan';

const CURVES_IN_A_FIGURE = 6;
const UNITS = { steps: 'Steps', games: 'Training games', seconds: 'Seconds of one core' };

type Point = Extract<Figure, { kind: 'curves' }>['points'][number];

const axisOf = ({ isShare, game, test }: FinalScore): string | undefined =>
  isShare ? undefined : game ? 'Score' : test.split(',')[0];

/** A point stands where its seeds had really got to, which a long step takes past the checkpoint. */
function pointsOf(
  { name, unit }: ArmPlan,
  rows: readonly Measurement[],
  curve: ReturnType<Results['curve']>,
): Point[] {
  const byCheckpoint = groupBy(rows, ({ checkpoint }) => checkpoint);
  return curve
    .filter(({ score }) => Number.isFinite(score))
    .map((point) => {
      const reached = (byCheckpoint.get(point.x) ?? []).map((row) => Math.max(point.x, row[unit]));
      return { ...point, x: meanInterval(reached).score, series: name };
    });
}

export function curveSections(
  plan: readonly ArmPlan[],
  finals: readonly FinalScore[],
  results: Results,
): Section[] {
  const byName = new Map(plan.map((arm) => [arm.name, arm]));
  const rowsByArm = groupBy(results.rows, ({ arm }) => arm);
  return comparableGroups(finals).map((group) => {
    const [first] = group;
    const learners = group
      .flatMap(({ arm }) => byName.get(arm) ?? [])
      .filter(({ marks }) => marks.length > 1);
    const curves = [...groupBy(learners, ({ unit }) => unit).values()]
      .flatMap((arms) => [
        ...groupBy(arms, (arm) => Math.floor(arms.indexOf(arm) / CURVES_IN_A_FIGURE)).values(),
      ])
      .map((arms) => ({
        kind: 'curves' as const,
        isLinear: true,
        xLabel: !first.game && arms[0].unit === 'games' ? 'Evaluations' : UNITS[arms[0].unit],
        yLabel: axisOf(first),
        points: arms.flatMap((arm) =>
          pointsOf(arm, rowsByArm.get(arm.name) ?? [], results.curve(arm.name, first.opponent)),
        ),
      }))
      .filter(({ points }) => points.length > 0);
    const scores = group
      .filter(({ score }) => Number.isFinite(score))
      .map((final) => ({ ...final, label: final.arm }));
    const { seats } = byName.get(first.arm) as ArmPlan;
    const even = 1 / Math.max(2, seats);
    const bars: Figure[] = scores.length > 0 ? [{ kind: 'scores', scores, even, xLabel: axisOf(first) }] : [];
    const means =
      'Means over the seeds, with 95% bands and whiskers.' +
      (seats > 2 ? ` Equals score ${percent(even)}.` : '');
    return {
      title: first.test,
      text: first.game
        ? means
        : `The best candidate so far, scored afresh on seeds that the search never had. ${means}`,
      figures: [...curves, ...bars],
    };
  });
}
