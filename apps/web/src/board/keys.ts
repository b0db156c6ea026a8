import type { Grid } from '@playground/backstage/games';

/** Rows down, columns right, and whether to go all the way. */
const KEYS: Record<string, [number, number, boolean?]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -1, true],
  End: [0, 1, true],
  PageUp: [-1, 0, true],
  PageDown: [1, 0, true],
};

/** Where a key takes the focus, if it is one that moves it. `order` has the rows from the top of the screen. */
export function cellAfterKey(
  { cols, names }: Grid,
  order: number[],
  from: number,
  key: string,
): number | undefined {
  if (!Object.hasOwn(KEYS, key)) return undefined;
  const [down, right, isFar] = KEYS[key];
  const rowOf = (cell: number): number => order.indexOf(Math.floor(cell / cols));
  // Where the board has holes, the nearest square that way may lie to one side.
  const ahead = [...names.keys()]
    .map((cell) => {
      const [rows, columns] = [rowOf(cell) - rowOf(from), (cell % cols) - (from % cols)];
      return { cell, along: rows * down + columns * right, aside: Math.abs(rows * right + columns * down) };
    })
    .filter(({ cell, along }) => names[cell] !== null && along > 0)
    .sort((a, b) =>
      isFar
        ? a.aside - b.aside || b.along - a.along
        : down
          ? a.along - b.along || a.aside - b.aside
          : a.aside - b.aside || a.along - b.along,
    );
  return ahead[0]?.cell ?? from;
}
