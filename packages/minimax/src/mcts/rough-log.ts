/** Within 0.06 of the natural logarithm and, unlike `Math.log`, the same in every engine. */
export function roughLog(count: number): number {
  const whole = 31 - Math.clz32(count);
  return Math.LN2 * (whole + count / 2 ** whole - 1);
}
