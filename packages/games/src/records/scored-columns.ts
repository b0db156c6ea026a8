import { type GeneralGame, InputError, quote } from '@x/core';
import { isPlayable } from './record';
import { readTranscript } from './transcript';

const COLUMNS_AND_NUMBER = /^(\d+)[\s,;]+([+-]?\d+)[\s,;]*$/;

/** `either` is as `4453 2`, whose last digit may be a score or a move. */
type Ending = 'score' | 'move' | 'either';

/** A score counts the stones that the winner has left, so those already played bound it. */
function endingOf(game: GeneralGame, line: string): Ending {
  const [, columns, number] = COLUMNS_AND_NUMBER.exec(line) ?? [];
  if (columns === undefined || Math.abs(Number(number)) > (game.plyLimit + 1 - columns.length) / 2)
    return 'move';
  if (/^[+-]|0/.test(number)) return 'score';
  if (isPlayable(game, readTranscript(game, line))) return 'either';
  // `4 8` is likelier a slip than a score.
  return columns.length > 2 ? 'score' : 'either';
}

/**
 * A reader for the lines of one Connect Four file. In Pascal Pons's test sets each is the columns played,
 * run together, and then a score. A score can look like a move, so the file as a whole decides.
 */
export function columnsReader(game: GeneralGame, lines: readonly string[]): (line: string) => string[] {
  const isAllPairs = lines.every((line) => COLUMNS_AND_NUMBER.test(line));
  const isScored =
    isAllPairs &&
    (lines.some((line) => endingOf(game, line) === 'score') || lines.every((line) => /^\d{3}/.test(line)));
  return (line) => {
    const [, columns, number] = COLUMNS_AND_NUMBER.exec(line) ?? [];
    const ending = endingOf(game, line);
    if (ending === 'score' || (ending === 'either' && isScored)) return readTranscript(game, columns);
    if (ending === 'either' && columns.length > 2) {
      throw new InputError(
        `${quote(line)} may be ${columns.length} moves and a score, or ${columns.length + number.length} moves. Give every line a score, or run its columns together`,
      );
    }
    return readTranscript(game, line);
  };
}
