import type { MatchResult } from '@x/arena';

/** One measured figure. A row with no `met` is context, not a target. */
export interface Row {
  what: string;
  measured: string;
  target?: string;
  met?: boolean;
}

/** `folder` is for one that runs on other people's files. */
export type Benchmark = (folder?: string) => AsyncGenerator<Row> | Generator<Row>;

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
export const rounded = (count: number): string => Number(count.toPrecision(3)).toLocaleString('en');

export function scoreRow(what: string, { score, interval, games }: MatchResult, floor?: number): Row {
  const measured = `${percent(score)} (${interval.map(percent).join(' to ')}), ${games} games`;
  return floor === undefined
    ? { what, measured }
    : { what, measured, target: percent(floor), met: score >= floor };
}

export const ratioRow = (what: string, ours: number, theirs: number, unit: string, floor?: number): Row => ({
  what,
  measured: `${(ours / theirs).toFixed(2)} times (${rounded(ours)} against ${rounded(theirs)} ${unit})`,
  ...(floor !== undefined && { target: `${floor} times`, met: ours / theirs >= floor }),
});

/** Each job's median rate over five rounds, after one to warm up. They take turns, so a busy spell hits all alike. */
export async function ratesOf(...jobs: (() => number | Promise<number>)[]): Promise<number[]> {
  const rates = jobs.map((): number[] => []);
  for (let round = 0; round < 6; round++) {
    for (const [index, job] of jobs.entries()) {
      const started = performance.now();
      const units = await job();
      rates[index].push((1000 * units) / (performance.now() - started));
    }
  }
  return rates.map((list) => list.slice(1).sort((a, b) => a - b)[2]);
}
