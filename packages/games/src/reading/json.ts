const BIG = /^-?\d+n$/;

/** JSON, with a BigInt as text such as `"255n"`, so that bitboards can be states. */
export function stringify(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? `${part}n` : part));
  }
}

export const holdsBigInt = (value: unknown): boolean =>
  typeof value === 'bigint' || (typeof value === 'object' && Object.values(value ?? {}).some(holdsBigInt));

export const reviveBigInt = (_: string, part: unknown): unknown =>
  typeof part === 'string' && BIG.test(part) ? BigInt(part.slice(0, -1)) : part;
