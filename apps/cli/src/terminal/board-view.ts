import { type GeneralGame, type GeneralPosition, identity } from '@x/core';
import { drawCells, type Reading } from '@x/games/internal';
import picocolors from 'picocolors';

// Left to itself, the library also colours a pipe on Windows and wherever `CI` is set.
const colours = picocolors.createColors(
  picocolors.isColorSupported && Boolean(process.stdout.isTTY || process.env.FORCE_COLOR),
);

const SIDE_COLOURS = (['red', 'blue', 'green', 'yellow', 'magenta', 'cyan', 'white', 'gray'] as const).map(
  (name) => colours[name],
);

const MAX_NOTATION = 400;

export const sideName = (game: GeneralGame, player: number): string =>
  colours.bold(SIDE_COLOURS[player](game.sides[player]));

/** A user's game, as learners see it. Its own notation follows where that is short, or is all that there is. */
function drawRead(game: GeneralGame, position: GeneralPosition, before?: Uint8Array): string {
  const [reading, cells, text] = [
    game.reading?.current() as Reading | null,
    position.cells(),
    position.format(),
  ];
  if (!reading || reading.squares.length === 0) return text;
  const rows = drawCells(reading, cells, (symbol, square) => {
    const { owner } = reading.contents[cells[square]];
    const painted = owner === null ? symbol : colours.bold(SIDE_COLOURS[owner](symbol));
    return before && before[square] !== cells[square] ? colours.inverse(painted) : painted;
  });
  return [...rows, ...(text.length <= MAX_NOTATION ? ['', text] : [])].join('\n');
}

/** The board with its letters and numbers, and the cells that the last move changed in reverse video. */
export function drawBoard(game: GeneralGame, position: GeneralPosition, before?: Uint8Array): string {
  if (game.reading) return drawRead(game, position, before);
  const { rows, cols, states } = game.board;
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
