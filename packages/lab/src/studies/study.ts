// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- jstat ships no types
/// <reference path="./jstat.d.ts" />
import jStat from 'jstat';
import type { Runner } from '@x/runner';
import type { Estimate, Section } from '../report/section';

export interface Claim {
  claim: string;
  /** What the paper reports or expects. */
  paper: string;
  measured: string;
  holds: boolean;
}

export interface StudyContext {
  runner: Runner;
  seed: number;
  /** Fewer seeds and shorter runs: a check that the study works, not evidence. */
  quick: boolean;
  /** Reports the share done, and throws if the study has been stopped. */
  advance(done: number): void;
}

export interface Findings {
  claims: Claim[];
  sections: Section[];
  /** For `results.csv`. */
  rows: Record<string, string | number>[];
}

export interface Study {
  title: string;
  run(context: StudyContext): Promise<Findings>;
}

/** The mean of independent runs, with Student's 95% interval. */
export function overSeeds(values: readonly number[]): Estimate {
  const score = values.reduce((sum, value) => sum + value, 0) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - score) ** 2, 0) / (values.length - 1);
  const half = jStat.studentt.inv(0.975, values.length - 1) * Math.sqrt(variance / values.length);
  return { score, interval: [score - half, score + half] };
}

/** Like `overSeeds`, within the range that a score can have. */
export function meanScore(scores: readonly number[]): Estimate {
  const { score, interval } = overSeeds(scores);
  return { score, interval: [Math.max(0, interval[0]), Math.min(1, interval[1])] };
}

/** How far `better` is above `worse`, seed by seed, and whether the interval is clear of 0. */
export function gain(
  better: readonly number[],
  worse: readonly number[],
): { text: string; isClear: boolean } {
  const { score, interval } = overSeeds(better.map((value, index) => value - worse[index]));
  const points = (share: number): string => `${share > 0 ? '+' : ''}${(100 * share).toFixed(1)}`;
  return {
    text: `${points(score)} points (${points(interval[0])} to ${points(interval[1])})`,
    isClear: interval[0] > 0,
  };
}
