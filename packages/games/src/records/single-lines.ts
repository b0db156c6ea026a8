import { type GeneralGame, InputError, quote, Random, within } from '@x/core';
import { OFFSETS_LINE, readOffsets } from './gomoku-formats';
import { readSquaresLine, SQUARES_LINE } from './othello-formats';
import { readOwnRecord } from './own-format';
import { type Entry, isPlayable, type RecordedGame } from './record';
import { columnsReader } from './scored-columns';
import { movesAreColumns, readTranscript } from './transcript';

export interface Line {
  text: string;
  number: number;
}

export const usesJson = (game: GeneralGame): boolean =>
  /^[[{"]|^-?\d+$/.test(game.start(new Random(1)).format());

/** It begins with words and not with moves, so it may have been meant as a title. */
const isLabelled = (game: GeneralGame, text: string, { position, moves }: Entry): boolean =>
  position === undefined && /^\p{L}{3}.*[\s:]/u.test(text) && !isPlayable(game, moves.slice(0, 3));

/** The formats that hold a game or a position on each line. */
export function readEachLine(
  game: GeneralGame,
  lines: Line[],
  placeOf = (index: number): string => `game ${index + 1} (line ${lines[index].number})`,
): RecordedGame[] {
  const isJson = usesJson(game);
  const withoutComment = (text: string): string => text.replace(/\s(#|%|\/\/).*/, '').trim();
  const readMoves =
    !isJson && movesAreColumns(game)
      ? columnsReader(
          game,
          lines.map(({ text }) => withoutComment(text)),
        )
      : (text: string): string[] => readTranscript(game, text);

  function readLine(line: string): Entry {
    const own = line.startsWith('{') ? readOwnRecord(line) : undefined;
    if (own) return own;
    if (isJson) return { position: line, moves: [] };
    if (SQUARES_LINE.test(line)) return readSquaresLine(game, line);
    const text = withoutComment(line);
    if (text.replace('1/2-1/2', '').includes('/')) return { position: text, moves: [] };
    if (game.name === 'gomoku' && OFFSETS_LINE.test(text)) return { moves: readOffsets(game, text) };
    const moves = readMoves(text);
    if (moves.length === 0) throw new InputError(`${quote(line)} holds no moves`);
    return { moves };
  }

  return lines.map(({ text }, index) => {
    const place = placeOf(index);
    const entry = within(place, () => readLine(text));
    if (index === 0 && isLabelled(game, text, entry))
      throw new InputError(
        `${place}: ${quote(text)} holds both words and moves. Put # before a title or a label`,
      );
    return { place, ...entry };
  });
}
