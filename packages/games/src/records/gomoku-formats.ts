import { type Game, InputError, quote, squareName, within } from '@x/core';
import { type RecordedGame, requireGame } from './record';

/** From 0. */
function squareAt({ board }: Game, x: number, y: number, written: string): string {
  if (x >= 0 && x < board.cols && y >= 0 && y < board.rows) return squareName(y * board.cols + x, board.cols);
  throw new InputError(`${written} is off the ${board.cols}x${board.rows} board`);
}

export const PSQ_HEADER = /^piskvorky\s+(\d+)\s*x\s*(\d+)/i;
const PSQ_MOVE = /^(-?\d+)\s*,\s*(-?\d+)\s*(,\s*-?\d+)?$/;

/** Piskvork: a header with the size, an `x,y,milliseconds` line for each move, counted from 1, then the players. */
export function readPsq(game: Game, lines: string[]): RecordedGame[] {
  requireGame(game, 'gomoku', 'a Piskvork record');
  const [width, height] = (PSQ_HEADER.exec(lines[0]) as RegExpExecArray).slice(1).map(Number);
  if (width !== game.board.cols || height !== game.board.rows) {
    throw new InputError(
      `the record is of a ${width}x${height} board${width === height ? `: name the game as gomoku:size=${width}` : ', and ours are square'}`,
    );
  }
  if (lines.slice(1).some((line) => PSQ_HEADER.test(line)))
    throw new InputError('a Piskvork file holds one game, but this has a second header');
  // The players' names end the moves; a line that starts like a move and is not one is damage.
  const end = lines.findIndex((line, index) => index > 0 && !/^-?\d+\s*[,;\s]\s*-?\d/.test(line));
  const moveLines = lines.slice(1, end < 0 ? undefined : end);
  const stray =
    end < 0 ? -1 : lines.findIndex((line, index) => index > end && /^\d+\s*,\s*\d+\s*,\s*\d+$/.test(line));
  if (stray >= 0) throw new InputError(`game 1: move ${end}: ${quote(lines[end])} is not x,y,milliseconds`);
  const moves = moveLines.map((line, index) =>
    within(`game 1: move ${index + 1}`, () => {
      const [, x, y] = PSQ_MOVE.exec(line) ?? [];
      if (x === undefined) throw new InputError(`${quote(line)} is not x,y,milliseconds`);
      return squareAt(game, Number(x) - 1, Number(y) - 1, `${x},${y}`);
    }),
  );
  return [{ place: 'game 1', moves }];
}

export const OFFSETS_LINE = /^[+-]?\d+\s*[,;\t][-+\d\s,;]*$/;

/** A Gomocup opening: `x,y` offsets from the centre. */
export function readOffsets(game: Game, line: string): string[] {
  const numbers = line
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number);
  if (numbers.length % 2 === 1 || !numbers.every(Number.isInteger))
    throw new InputError(`an opening is pairs of whole numbers, not ${quote(line)}`);
  const centre = game.board.cols >> 1;
  return numbers.flatMap((x, index) =>
    index % 2 === 1
      ? []
      : squareAt(game, centre + x, centre + numbers[index + 1], `the offset ${x},${numbers[index + 1]}`),
  );
}
