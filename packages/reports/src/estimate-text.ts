import type { Estimate } from './section';

const magnitude = (value: number): number => Math.floor(Math.log10(Math.abs(value)));

/** Writes numbers with enough digits to tell the ends of this estimate's interval apart. */
function writerFor({ score, interval: [low, high] }: Estimate, isShare: boolean): (value: number) => string {
  const width = high - low;
  if (isShare) {
    const decimals = width > 0 ? Math.min(6, Math.max(1, -magnitude(100 * width))) : 1;
    return (value) => `${(100 * value).toFixed(decimals)}%`;
  }
  if (!(width > 0)) return (value) => String(Number(value.toPrecision(6)));
  const size = magnitude(Math.max(Math.abs(low), Math.abs(high), Math.abs(score)));
  const digits = Math.min(16, Math.max(3, size - magnitude(width) + 2));
  if (size < -4 || size > 8) return (value) => value.toExponential(digits - 1);
  return (value) => value.toFixed(Math.max(0, digits - 1 - size));
}

/** The score and its interval as text. A share is a percentage. An interval of no width is no interval, and is empty. */
export function estimateParts(estimate: Estimate, isShare: boolean): [score: string, interval: string] {
  const write = writerFor(estimate, isShare);
  const { score, interval } = estimate;
  return [write(score), interval[0] < interval[1] ? interval.map((end) => write(end)).join(' to ') : ''];
}

export function estimateText(estimate: Estimate, isShare: boolean): string {
  const [score, interval] = estimateParts(estimate, isShare);
  return interval ? `${score} (${interval})` : score;
}

export const pText = (p: number): string => (p < 0.001 ? '< 0.001' : p.toFixed(3));
