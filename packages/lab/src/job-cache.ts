let lastKey = 0;

/** Marks the jobs that can share what the first of them sets up. */
export const newCacheKey = (): number => ++lastKey;

/** Remembers one value on each thread, since setting up kernels costs more than a job. */
export function jobCache<Value>(): (key: number, create: () => Value) => Value {
  let kept: { key: number; value: Value } | undefined;
  return (key, create) => {
    if (kept?.key !== key) kept = { key, value: create() };
    return kept.value;
  };
}
