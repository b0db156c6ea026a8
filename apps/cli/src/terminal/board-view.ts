import { type GeneralGame, type GeneralPosition, identity } from '@x/core';
import colours from 'picocolors';

const SIDE_COLOURS = (['red', 'blue', 'green', 'yellow', 'magenta', 'cyan', 'white', 'gray'] as const).map(
  (name) => colours[name],
);

export const sideName = (game: GeneralGame, player: number): string =>
  colours.bold(SIDE_COLOURS[player](game.sides[player]));

/** The board with its letters and numbers, and the cells that the last move changed in reverse video. */
export function drawBoard(game: GeneralGame, position: GeneralPosition, before?: Uint8Array): string {
  const { rows, cols, states } = game.board;
  // A user's game has no squares that its moves are named after, so its own notation is the clearest.
  if (states.every(({ owner }) => owner === null)) return position.format();
  const cells = position.cells();
  const width = Math.max(...states.map(({ name }) => name.length));
  const drawCell = (cell: number): string => {
    const { name, owner } = states[cells[cell]];
    const text =
      owner === null
        ? colours.dim(name.padStart(width))
        : colours.bold(SIDE_COLOURS[owner](name.padStart(width)));
    return before && before[cell] !== cells[cell] ? colours.inverse(text) : text;
  };
  const header = identity(cols).map((col) => String.fromCharCode(97 + col).padStart(width));
  const body = identity(rows).map(
    (row) =>
      `${String(row + 1).padStart(2)} ${identity(cols)
        .map((col) => drawCell(row * cols + col))
        .join(' ')}`,
  );
  return [`   ${header.join(' ')}`, ...body].join('\n');
}
