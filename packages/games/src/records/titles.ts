import type { GeneralGame } from '@x/core';
import { movesAreColumns } from './transcript';

/** How positions and the formats with a header begin, and what they hold that words do not. */
const STRUCTURE = /^[[{"]|[[{]\s*["\d[{]|\(\s*;|piskvorky\s+\d|[xobw*.-]{20}|[.xo]\d?\/[^\s/]+\//i;
/** How a line of moves begins, even if a slip follows. */
const FIRST_MOVE = /^(\d+\.*\s*)?[a-z]\d|^-?\d+\s*,\s*-?\d/i;

function holdsColumns({ board }: GeneralGame, words: string[]): boolean {
  const isColumn = (mark: string): boolean =>
    /[1-9]/.test(mark)
      ? Number(mark) <= board.cols
      : /[a-z]/.test(mark) && mark.charCodeAt(0) - 97 < board.cols;
  const slips = (word: string): number => [...word].filter((mark) => !isColumn(mark)).length;
  const isRun = (word: string): boolean =>
    word.length >= 3 && slips(word) <= (word.length >= 6 ? 1 : 0) && /^(\d+|\D+)$/.test(word);
  const singles = words.map((word) => (word.length <= 2 && slips(word) === 0 ? '+' : ' ')).join('');
  const isAllMoves = words.every((word) => word.length < 3 || slips(word) < 2);
  return isAllMoves || words.some(isRun) || singles.includes('+++') || slips(words[0]) === 0;
}

function holdsSquares({ board }: GeneralGame, words: string[]): boolean {
  const isSquare = (name: string): boolean =>
    name.charCodeAt(0) - 97 < board.cols && Number(name.slice(1)) <= board.rows;
  return words.some(
    (word) =>
      /([a-z]\d{1,2}){3}/.test(word) ||
      (/^([a-z][1-9]\d?)+$/.test(word) && (word.match(/[a-z]\d+/g) as string[]).every(isSquare)),
  );
}

/** Words and nothing else. What could be a game, even one with a label or a slip, must be read or refused. */
export function isProse(game: GeneralGame, line: string): boolean {
  if (STRUCTURE.test(line) || FIRST_MOVE.test(line)) return false;
  const words: string[] = line.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  if (!words.some((word) => /\p{L}{3}|(?![a-z])\p{L}/u.test(word) && word !== 'pass')) return false;
  if (game.name === 'gomoku' && /(?<![\d,])\d{1,2},\s*-?\d{1,2}\b/.test(line)) return false;
  return !(movesAreColumns(game) ? holdsColumns(game, words) : holdsSquares(game, words));
}
