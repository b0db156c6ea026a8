import { type Game, identity, InputError, squareName } from '@x/core';
import { type RecordedGame, requireGame } from './record';

const HEADER_BYTES = 16;
const GAME_BYTES = 68;
/** A game starts with its tournament, players and scores. */
const FIRST_MOVE = 8;

/** WTHOR: a header, then 60 bytes of moves a game, each ten times its row plus its column, from 1. */
export function readWthor(game: Game, bytes: Uint8Array): RecordedGame[] {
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

export const OBF_LINE = /^([xo*.-]{50,})\s+([xo*])\s*(;|$)/i;

/** An `.obf` line as a position: 64 squares and the side to move. The scored moves after it are not needed. */
export function readObfLine(game: Game, line: string): string {
  requireGame(game, 'othello', 'an .obf position');
  const [, squares, side] = OBF_LINE.exec(line.replaceAll('*', 'x')) as RegExpExecArray;
  if (squares.length !== 64) throw new InputError(`an .obf position has 64 squares, not ${squares.length}`);
  return `${squares.replaceAll('-', '.').replace(/.{8}(?=.)/g, '$&/')} ${side}`;
}
