import { type Game, InputError, quote, within } from '@x/core';
import { OFFSETS_LINE, PSQ_HEADER, readOffsets, readPsq } from './gomoku-formats';
import { OBF_LINE, readObfLine, readWthor } from './othello-formats';
import type { RecordedGame } from './record';
import { PGN_TAG, readPgn, readTranscript } from './transcript';

const COMMENT = /^(#|%|\/\/)/;

const usesJson = (game: Game): boolean => /^[[{"]|^-?\d+$/.test(game.start().format());

/** Words, as opposed to a game with a slip in it, which must be reported and not skipped. */
function isTitle(game: Game, line: string): boolean {
  if (/^[[{"]|^(\d+\.\s*)?[a-z]\d|^-?\d+\s*,|\/.*\/|^[xo*.-]{20}/i.test(line) || PSQ_HEADER.test(line))
    return false;
  const words = line.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const isMoves = (word: string): boolean =>
    word === 'pass' ||
    (game.name === 'connect-four' &&
      [...word].filter((letter) => letter.charCodeAt(0) - 97 >= game.board.cols).length < 2);
  return words.some((word) => !isMoves(word));
}

/** A line that `match --record` wrote, or else nothing. */
function readOwnRecord(line: string): Omit<RecordedGame, 'place'> | undefined {
  let json;
  try {
    json = JSON.parse(line);
  } catch {
    throw new InputError(`${quote(line)} is not valid JSON`);
  }
  if (!Array.isArray(json?.moves) || !('result' in json) || !('players' in json)) return undefined;
  if (![...json.moves, json.position ?? ''].every((text) => typeof text === 'string'))
    throw new InputError("a record's moves and position are text");
  return { position: json.position, moves: json.moves };
}

function readLine(game: Game, line: string): Omit<RecordedGame, 'place'> {
  const own = line.startsWith('{') ? readOwnRecord(line) : undefined;
  if (own) return own;
  if (OBF_LINE.test(line)) return { position: readObfLine(game, line), moves: [] };
  if (usesJson(game) || line.includes('/')) return { position: line, moves: [] };
  if (game.name === 'gomoku' && OFFSETS_LINE.test(line)) return { moves: readOffsets(game, line) };
  return { moves: readTranscript(game, line) };
}

/**
 * Reads a file of games, openings or positions, in whichever format it is. Only WTHOR goes by the
 * file's name. Moves are not checked: `replay` does that.
 */
export function readRecords(game: Game, bytes: Uint8Array, fileName = ''): RecordedGame[] {
  if (/\.wtb$/i.test(fileName)) return readWthor(game, bytes);
  if (bytes.includes(0))
    throw new InputError('this is not UTF-8 text. Save it as UTF-8, or give a WTHOR file the ending .wtb');
  const numbered = new TextDecoder()
    .decode(bytes)
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ text: line.trim(), number: index + 1 }))
    .filter(({ text }) => text !== '' && !COMMENT.test(text));
  const firstData = numbered.findIndex(({ text }) => !isTitle(game, text));
  const lines = numbered.slice(Math.max(0, firstData));
  const texts = lines.map(({ text }) => text);
  if (lines.length === 0) throw new InputError('the file holds no games or positions');
  if (PSQ_HEADER.test(texts[0])) return readPsq(game, texts);
  if (PGN_TAG.test(texts[0]) || (/^1\./.test(texts[0]) && /^2\./.test(texts[1]) && /\.pgn$/i.test(fileName)))
    return readPgn(game, texts);
  return lines.map(({ text, number }, index) => {
    const place = `game ${index + 1} (line ${number})`;
    return { place, ...within(place, () => readLine(game, text)) };
  });
}
