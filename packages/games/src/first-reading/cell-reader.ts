import type { CellState } from '@x/core';
import { Alphabet } from './alphabet';
import { leafValue, type Shape } from './shape';

type Container = Record<string | number, unknown> | null | undefined;
type Reader = (value: unknown) => void;

/** Calls `onChange` for each numbered leaf that differs from the last value read. Between moves, few do. */
function changeReader(
  root: Shape,
  cellCount: number,
  onChange: (cell: number, leaf: unknown) => void,
): Reader {
  const last = new Array<unknown>(cellCount).fill(Symbol());

  function readerOf({ cell, children }: Shape): Reader {
    if (!children) return (leaf) => cell >= 0 && leaf !== last[cell] && onChange(cell, (last[cell] = leaf));
    const first = children[0]?.[1].cell;
    // Rows of squares are most of the work, so they get a loop of their own.
    if (
      first >= 0 &&
      children.every(([key, child], index) => key === index && child.cell === first + index)
    ) {
      const { length } = children;
      return (value) => {
        const row = (value ?? []) as unknown[];
        for (let index = 0; index < length; index++) {
          if (row[index] !== last[first + index]) onChange(first + index, (last[first + index] = row[index]));
        }
      };
    }
    const parts = children.map(([key, child]) => ({ key, read: readerOf(child) }));
    return (value) => {
      for (const { key, read } of parts) read((value as Container)?.[key]);
    };
  }
  return readerOf(root);
}

/** The states that the samples' cells take, and a function from a value to its cells, always in the same array. */
export function cellReader(
  shape: Shape,
  cellCount: number,
  samples: unknown[],
): { states: CellState[]; read(value: unknown): Uint8Array } {
  const seen = new Set<unknown>();
  samples.forEach(changeReader(shape, cellCount, (_, leaf) => seen.add(leafValue(leaf))));
  const alphabet = new Alphabet(seen);
  const cells = new Uint8Array(cellCount);
  const update = changeReader(shape, cellCount, (cell, leaf) => (cells[cell] = alphabet.stateOf(leaf)));
  return {
    states: alphabet.states,
    read(value) {
      update(value);
      return cells;
    },
  };
}
