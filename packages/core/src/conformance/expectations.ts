/** Throws unless the two are the same JSON. No test framework is assumed. */
export function expectSame(rule: string, actual: unknown, expected: unknown): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted)
    throw new Error(`${rule}: got ${got?.slice(0, 300)}, expected ${wanted?.slice(0, 300)}`);
}

export const expectTrue = (rule: string, holds: boolean): void => expectSame(rule, holds, true);

export function expectRefusal(rule: string, attempt: () => unknown): void {
  try {
    attempt();
  } catch {
    return;
  }
  throw new Error(`${rule}: nothing was thrown`);
}
