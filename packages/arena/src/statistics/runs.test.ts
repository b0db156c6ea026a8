import { InputError } from '@x/core';
import { expect, test } from 'vitest';
import { comparePairs, compareRuns, compareSamples, meanInterval, meanOfRuns } from '..';

const expectSixDigits = (actual, expected) =>
  expected.forEach((value, index) =>
    expect(Math.abs(actual[index] - value), `figure ${index}`).toBeLessThanOrEqual(1e-6 * Math.abs(value)),
  );
const sixty = [...new Array(60).keys()];

// From SciPy 1.10.1: ttest_rel, and wilcoxon, or permutation_test where a small sample has ties.
// prettier-ignore
test.each([
  ['five seeds', [0.61, 0.72, 0.55, 0.68, 0.8], [0.52, 0.69, 0.56, 0.58, 0.62],
    [0.078, -0.01213830697, 0.168138307, 2.402560304, 4, 0.07415017154, 14, 0.125]],
  ['ties that rounding would part', [0.7, 0.2, 0.5, 0.9, 0.3, 0.65, 0.8], [0.6, 0.1, 0.6, 0.7, 0.1, 0.6, 0.5],
    [0.1214285714, 0.002458681151, 0.2403984617, 2.497480745, 6, 0.04668709887, 25, 0.078125]],
  ['a pair that does not differ', [3, 4, 9, 5, 7, 12], [1, 4, 4, 6, 3, 2],
    [3.333333333, -0.8468820425, 7.513548709, 2.049800154, 5, 0.09566719227, 14, 0.125]],
  ['two pairs', [1, 2], [4, 9], [-5, -30.41240947, 20.41240947, -2.5, 1, 0.2422378832, 0, 0.5]],
  ['sixty pairs', sixty.map((at) => (at * at) % 17), sixty.map((at) => (at * 7) % 13),
    [2.066666667, 0.2865115257, 3.846821808, 2.323050587, 59, 0.0236435511, 1079.5, 0.04408375271]],
])('a paired comparison agrees with SciPy: %s', (_, a, b, expected) => {
  const { difference, interval, student, wilcoxon } = comparePairs(a, b);
  expectSixDigits([difference, ...interval, student.t, student.df, student.p, wilcoxon.w, wilcoxon.p], expected);
});

test('pairs with nothing to go on give no NaN, and samples of two lengths are refused', () => {
  const none = { difference: 0, student: { t: 0, p: 1 }, wilcoxon: { w: 0, p: 1 } };
  expect(comparePairs([0.1 + 0.2, 0.5], [0.3, 0.5])).toMatchObject(none);
  expect(comparePairs([1], [0])).toMatchObject({ student: { df: 0, p: 1 }, wilcoxon: { p: 1 } });
  expect(comparePairs([0.7, 0.2], [0.6, 0.1]).student).toEqual({ t: Infinity, df: 1, p: 0 });
  expect(() => comparePairs([1, 2], [1])).toThrow(InputError);
  expect(() => comparePairs([1, 2], [1, NaN])).toThrow(InputError);
});

// Wilson's intervals for 200 and 120 wins in 200 games, and below for five times as many, from SciPy's binomtest.
const SWEEP = { score: 1, interval: [0.9811546736, 1] };
const LEAD = { score: 0.6, interval: [0.5308367204, 0.6653942143] };
const five = (run) => new Array(5).fill(run);

test('runs that all agree have the interval of their games together', () => {
  expectSixDigits(meanOfRuns(five(SWEEP)).interval, [0.9961732415, 1]);
  expectSixDigits(meanOfRuns(five(LEAD)).interval, [0.5693094295, 0.6299252188]);
  expectSixDigits(meanOfRuns([LEAD]).interval, LEAD.interval);
  expectSixDigits(meanOfRuns(five({ score: 1, games: 200 })).interval, [0.9961732415, 1]);
  const fitness = new Array(4).fill({ score: -7, interval: [-9, -5] });
  expect(meanOfRuns(fitness, { shares: false })).toEqual({ score: -7, interval: [-8, -6] });
});

test('the very same games count once, and exact tests add nothing', () => {
  expectSixDigits(meanOfRuns(five({ ...LEAD, fingerprint: 7 })).interval, LEAD.interval);
  expect(meanOfRuns(five({ score: 1, interval: [1, 1] })).interval).toEqual([1, 1]);
});

test('runs that spread widely have the usual figures', () => {
  // prettier-ignore
  const [a, b] = [[0.3, 0.5, 0.7, 0.45], [0.2, 0.45, 0.5]];
  const runsOf = (scores) => scores.map((score) => ({ score, interval: [score - 0.02, score + 0.02] }));
  expect(meanOfRuns(runsOf(a))).toEqual(meanInterval(a));
  expect(compareRuns(runsOf(a), runsOf(b))).toEqual({
    ...compareSamples(a, b),
    paired: comparePairs(a.slice(0, 3), b),
  });
});

test('between runs that all agree, a difference is only as sure as the games make it', () => {
  const even = { score: 0.5, interval: [0.4314, 0.5686] };
  const repeated = compareRuns(five({ ...LEAD, fingerprint: 1 }), five({ ...even, fingerprint: 2 }));
  // The test of two proportions gives p = 0.044 for 120 and 100 wins in 200.
  for (const { p } of [repeated.welch, repeated.mannWhitney, repeated.paired.student])
    expect(p).toBeCloseTo(0.044, 2);
  expect(repeated.interval[0]).toBeCloseTo(0.003, 2);
  expect(compareRuns(five(LEAD), five(even)).welch.p).toBeLessThan(0.001);
  const { interval, paired } = compareRuns(five(SWEEP), five(SWEEP));
  expect([interval[0] < 0, interval[1] > 0, paired.student.p]).toEqual([true, true, 1]);
});
