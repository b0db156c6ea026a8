import type { Board } from '@x/core';

/** How often each state stands on any of these cells, whichever side is to move. */
export function stateFrequencies(
  board: Board,
  counts: readonly (readonly number[])[],
  cells: readonly number[],
): number[] {
  const totals = board.states.map((_, state) => cells.reduce((sum, cell) => sum + counts[cell][state], 0));
  return totals.map((total, state) => total + (board.swap ? totals[board.swap.states[state]] : 0));
}

/**
 * Sorts states into at most `limit` classes, by merging the rarest neighbours of one owner. So a long
 * tuple can tell a six from a five, and still not spend its table on a one against a two.
 */
export function classify(board: Board, frequencies: readonly number[], limit: number): number[] {
  const groups = frequencies.map((frequency, state) => ({
    frequency,
    size: 1,
    owner: board.states[state].owner,
  }));
  while (groups.length > 1) {
    const costs = groups.slice(1).map((next, index) => {
      const { frequency, owner } = groups[index];
      // A state that never occurs here needs no class at all.
      if (frequency === 0 || next.frequency === 0) return 0;
      return frequency + next.frequency + (owner === next.owner ? 0 : Number.MAX_SAFE_INTEGER / 2);
    });
    const cheapest = costs.indexOf(Math.min(...costs));
    if (groups.length <= limit && costs[cheapest] > 0) break;
    const [first, second] = groups.slice(cheapest);
    const owner = first.frequency > 0 ? first.owner : second.owner;
    groups.splice(cheapest, 2, {
      frequency: first.frequency + second.frequency,
      size: first.size + second.size,
      owner,
    });
  }
  return groups.flatMap(({ size }, index) => new Array<number>(size).fill(index));
}

/** How many classes the cells of a tuple can have, if its table is to fit. */
export function classLimit(length: number, maxTable: number): number {
  let limit = 1;
  while ((limit + 1) ** length <= maxTable) limit++;
  return limit;
}
