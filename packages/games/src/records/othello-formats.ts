import { type GeneralGame, identity, InputError, quote, squareName } from '@x/core';
import { type Entry, type RecordedGame, requireGame } from './record';
import { isProse } from './titles';
import { readTranscript } from './transcript';

const HEADER_BYTES = 16;
const GAME_BYTES = 68;
/** A game starts with its tournament, players and scores. */
const FIRST_MOVE = 8;

/** WTHOR: a header, then 60 bytes of moves a game, each ten times its row plus its column, from 1. */
export function readWthor(game: GeneralGame, bytes: Uint8Array): RecordedGame[] {
  requireGame(game, 'othello', 'a WTHOR file');
  if (bytes.length < HEADER_BYTES) throw new InputError('the WTHOR file ends inside its header');
  const count = new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true);
  if (bytes[12] !== 0 && bytes[12] !== 8)
    throw new InputError(`this is not a WTHOR file of 8x8 games: its board size reads ${bytes[12]}`);
  if (bytes.length !== HEADER_BYTES + count * GAME_BYTES) {
    throw new InputError(
      `the WTHOR header promises ${count} games in ${HEADER_BYTES + count * GAME_BYTES} bytes, but the file has ${bytes.length}`,
    );
  }
  return identity(count).map((index) => {
    const start = HEADER_BYTES + index * GAME_BYTES;
    const codes = Array.from(bytes.subarray(start + FIRST_MOVE, start + GAME_BYTES));
    const played = codes.slice(0, codes.findLastIndex((code) => code !== 0) + 1);
    const nameOf = (code: number): string =>
      /^[1-8]{2}$/.test(String(code))
        ? squareName(8 * (Math.floor(code / 10) - 1) + (code % 10) - 1, 8)
        : `byte ${code}`;
    return { place: `game ${index + 1}`, moves: played.map(nameOf) };
  });
}

/** 64 squares and the side to move, in any of the spellings that Edax takes, as one of our positions. */
export function readSquares(text: string): string {
  const marks = text.toLowerCase().replace(/\s/g, '').replace(/[b*]/g, 'x').replaceAll('w', 'o');
  const [squares, side] = [marks.slice(0, -1), marks.slice(-1)];
  if (!/^[xo]$/.test(side)) throw new InputError('the side to move, X or O, must follow the squares');
  if (squares.length !== 64)
    throw new InputError(`a position has 64 squares, not ${squares.length}, and then the side to move`);
  return `${squares.replaceAll('-', '.').replace(/.{8}(?=.)/g, '$&/')} ${side}`;
}

export const SQUARES_LINE = /^((?:[xobw*.-]\s*){50,200}[xobw*.-])(?=$|[\s;%#])/i;
const SCORED_MOVE = /^(([a-h][1-8]|pa|ps|pass)?\s*:\s*)?[+-]?\d+(\.\d+)?$/i;

/**
 * A position, and then fields that end in semicolons. In an `.obf` file they are the moves' scores,
 * which are not played; in Edax's text there is one, the moves of the game.
 */
export function readSquaresLine(game: GeneralGame, line: string): Entry {
  requireGame(game, 'othello', 'an .obf position');
  const [squares] = SQUARES_LINE.exec(line) as RegExpExecArray;
  const fields = line
    .slice(squares.length)
    .replace(/[%#].*/, '')
    .split(';')
    .map((field) => field.trim())
    .filter((field) => field !== '' && !isProse(game, field));
  const played = fields.filter((field) => !SCORED_MOVE.test(field));
  if (played.length > 0 && fields.length > 1)
    throw new InputError(`${quote(played[0])} is not a scored move such as G8:+18. Put % before a comment`);
  return { position: readSquares(squares), moves: readTranscript(game, played[0] ?? '') };
}

/** A PGN's `FEN` tag. As Edax writes it, the last row comes first, and `p` is black. */
export function readFen(game: GeneralGame, text: string): string {
  if (game.name !== 'othello') return text;
  if (SQUARES_LINE.test(text)) return readSquares(text);
  const [, rows, side] = /^([pP1-8/]+)\s+([bw])\b/.exec(text) ?? [];
  if (rows === undefined) return text;
  const squares = rows
    .replace(/[pP\d]/g, (mark) => (mark === 'p' ? 'x' : mark === 'P' ? 'o' : '.'.repeat(Number(mark))))
    .split('/');
  return `${squares.reverse().join('/')} ${side === 'b' ? 'x' : 'o'}`;
}
