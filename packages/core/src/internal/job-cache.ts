/** Marks the jobs that can share what the first of them sets up. A queue's worker serves many programs, so counting would clash. */
export const newCacheKey = (): number => Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);

/** Remembers one value on each thread, since setting up kernels costs more than a job. */
export function jobCache<Value>(): (key: number, create: () => Value) => Value {
  let kept: { key: number; value: Value } | undefined;
  return (key, create) => {
    if (kept?.key !== key) kept = { key, value: create() };
    return kept.value;
  };
}
