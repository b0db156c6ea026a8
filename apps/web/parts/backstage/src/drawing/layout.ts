import type { Reading } from '@x/games/internal';
import type { Grid } from '../games/views';
import { type Place, untangled } from './untangle';

/** A longer row of squares would be too fine for a finger. */
const LONGEST_ROW = 9;

/** A long row winds back and forth. Pits make one round from the bottom left, the way that they are sown. */
function wound({ squares, holdsCounts }: Reading): Place[] {
  const rows = holdsCounts && squares.length <= 2 * LONGEST_ROW ? 2 : Math.ceil(squares.length / LONGEST_ROW);
  const width = Math.ceil(squares.length / rows);
  return squares.map(({ col }) => {
    const row = Math.floor(col / width);
    return [holdsCounts ? rows - 1 - row : row, row % 2 === 0 ? col % width : width - 1 - (col % width)];
  });
}

/** A tall, thin board lies on its side. Points whose lines would run all over the board are placed afresh. */
function placed({ squares, neighbours, rows, cols, symmetries }: Reading): Place[] {
  const isFar = (a: number, b: number): boolean =>
    Math.abs(squares[a].row - squares[b].row) > 1 || Math.abs(squares[a].col - squares[b].col) > 1;
  const isPacked = rows * cols < squares.length + cols;
  if (isPacked && neighbours?.some((others, square) => others.some((other) => isFar(square, other))))
    return untangled(neighbours, symmetries);
  return squares.map(({ row, col }) => (rows >= 3 * cols ? [col, row] : [row, col]));
}

/** Where a reading's squares are drawn. */
export function layoutOf(reading: Reading): { grid: Grid; places: number[] } {
  const { squares, neighbours } = reading;
  const isTrack =
    reading.rows === 1 && !neighbours && reading.cols === squares.length && squares.length > LONGEST_ROW;
  const spots = isTrack ? wound(reading) : placed(reading);
  const [rows, cols] = [0, 1].map((axis) => Math.max(0, ...spots.map((spot) => spot[axis] + 1)));
  const places = spots.map(([row, col]) => row * cols + col);
  const names = Array.from(
    { length: rows * cols },
    (_, place) => squares[places.indexOf(place)]?.name ?? null,
  );
  const joined = isTrack ? squares.map((_, square) => (square > 0 ? [square - 1] : [])) : neighbours;
  const links = joined?.flatMap((others, square) =>
    others
      .filter((other) => other < square)
      .map((other): [number, number] => [places[square], places[other]]),
  );
  return { grid: { rows, cols, names, links }, places };
}
