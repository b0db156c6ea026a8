import { type GeneralGame, InputError, quote, squareName, within } from '@x/core';
import { type RecordedGame, requireGame } from './record';

/** From 0. */
function squareAt({ board }: GeneralGame, x: number, y: number, written: string): string {
  if (x >= 0 && x < board.cols && y >= 0 && y < board.rows) return squareName(y * board.cols + x, board.cols);
  throw new InputError(`${written} is off the ${board.cols}x${board.rows} board`);
}

export const PSQ_HEADER = /^piskvorky\s+(\d+)\s*x\s*(\d+)/i;
const MOVE = /^(-?\d+)\s*,\s*(-?\d+)\s*(,\s*-?\d+)?$/;
export const TIMED_MOVE = /^\d+\s*,\s*\d+\s*,\s*-?\d+$/;
/** A move or a damaged one, as opposed to a player's name or the result. */
const LIKE_A_MOVE = /^-?\d+\s*[,;\s]\s*-?\d+\b|^\S{0,3},\s*\S{0,3},\s*\S*$/;

/** `x,y,milliseconds` lines, counted from `origin`. Names and a result may follow the last. */
function readMoveLines(game: GeneralGame, lines: string[], origin: number): RecordedGame[] {
  // Gomocup's own last line is the result and the tournament's name, which may be a year.
  const body = /\n-1\n[012],[^,\n]*$/.test(lines.join('\n')) ? lines.slice(0, -1) : lines;
  const moveLines = body.slice(0, body.findLastIndex((line) => LIKE_A_MOVE.test(line)) + 1);
  const moves = moveLines.map((line, index) =>
    within(`game 1: move ${index + 1}`, () => {
      const [, x, y] = MOVE.exec(line) ?? [];
      if (x === undefined) throw new InputError(`${quote(line)} is not x,y,milliseconds`);
      return squareAt(game, Number(x) - origin, Number(y) - origin, `${x},${y}`);
    }),
  );
  return [{ place: 'game 1', moves }];
}

/** Piskvork: a header with the size, the moves counted from 1, then the players. */
export function readPsq(game: GeneralGame, lines: string[]): RecordedGame[] {
  requireGame(game, 'gomoku', 'a Piskvork record');
  const [width, height] = (PSQ_HEADER.exec(lines[0]) as RegExpExecArray).slice(1).map(Number);
  if (width !== game.board.cols || height !== game.board.rows) {
    throw new InputError(
      `the record is of a ${width}x${height} board${width === height ? `: name the game as gomoku:size=${width}` : ', and ours are square'}`,
    );
  }
  if (lines.slice(1).some((line) => PSQ_HEADER.test(line)))
    throw new InputError('a Piskvork file holds one game, but this has a second header');
  return readMoveLines(game, lines.slice(1), 1);
}

/** Gomocup's older record: the two players, then the moves. Unlike a `.psq` file, it counts from 0. */
export function readRec(game: GeneralGame, lines: string[]): RecordedGame[] {
  requireGame(game, 'gomoku', 'a Gomocup record');
  const moves = lines.slice(lines.findIndex((line) => LIKE_A_MOVE.test(line)));
  return within('a .rec file, which counts from 0 on gomoku:size=20', () => readMoveLines(game, moves, 0));
}

export const OFFSETS_LINE = /^[+-]?\d+\s*[,;\t][-+\d\s,;]*$/;

/** A Gomocup opening: `x,y` offsets from the centre. */
export function readOffsets(game: GeneralGame, line: string): string[] {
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
