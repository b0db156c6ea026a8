/**
 * The scores of a batch, in its order, with at most `concurrency` promises waiting at once. After a failure it
 * starts no more, and throws once the others have ended. It gives nothing if `signal` cut the batch short.
 */
export async function scoreBatch(
  size: number,
  score: (index: number) => number | Promise<number>,
  concurrency: number,
  signal?: AbortSignal,
): Promise<number[] | undefined> {
  const scores = new Array<number>(size);
  let next = 0;
  const failures: { index: number; error: unknown }[] = [];

  async function takeTurns(): Promise<void> {
    while (next < size && failures.length === 0) {
      const index = next++;
      try {
        const value = score(index);
        scores[index] = typeof value === 'number' ? value : await value;
        if (typeof value !== 'number' && signal?.aborted) return;
      } catch (error) {
        failures.push({ index, error });
      }
    }
  }

  const lanes: Promise<void>[] = [];
  while (lanes.length < concurrency && next < size && failures.length === 0) lanes.push(takeTurns());
  await Promise.all(lanes);
  if (failures.length > 0) throw failures.sort((a, b) => a.index - b.index)[0].error;
  return next === size ? scores : undefined;
}
