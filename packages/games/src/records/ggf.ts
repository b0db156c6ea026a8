import { type GeneralGame, InputError, quote, Random, type Result, within } from '@x/core';
import { readSquares } from './othello-formats';
import { type Entry, type RecordedGame, replay, requireGame } from './record';
import { readTranscript } from './transcript';

/** The archives of the Generic Game Server put the number of games in a match at the start of its line. */
export const GGF_START = /^(\d+\s*)?\(\s*;/;

const TOKEN =
  /(?<start>(?:\d+\s*)?\(\s*;)|(?<end>\))|(?<name>[a-z]{1,8})\s*\[(?<value>(?:\\[^]|[^\\\]])*)\]|[^\s;].*/gi;
const EARLY_ENDS: Readonly<Record<string, string>> = { r: 'resigned', t: 'ran out of time' };

type Property = [name: string, value: string];

function splitGames(text: string): Property[][] {
  const games: Property[][] = [];
  let open: Property[] | undefined;
  for (const { 0: token, groups = {} } of text.matchAll(TOKEN)) {
    if (groups.start && !open) games.push((open = []));
    else if (groups.end && open) open = undefined;
    else if (groups.name && open) open.push([groups.name.toUpperCase(), groups.value.trim()]);
    else if (open || !/^(#|%|\/\/|```)/.test(token))
      throw new InputError(`game ${games.length}: ${quote(token)} is not a GGF property such as B[f5]`);
  }
  if (open) throw new InputError(`game ${games.length}: the file ends before the game's closing ;)`);
  return games;
}

function readBoard(game: GeneralGame, text: string): string | undefined {
  const [, size, squares] = /^(\d*)([^]*)$/.exec(text) as RegExpExecArray;
  if (size !== '8') throw new InputError(`its board is of type ${quote(size)}, and only 8 can be read`);
  const position = readSquares(squares);
  return position === game.start(new Random(1)).format() ? undefined : position;
}

/** Passes may be left out, so a move's colour is the only sign that another is missing. */
function checkColours(game: GeneralGame, { position: start, moves }: Entry, colours: string[]): void {
  const { position, moves: played } = replay(game, { place: 'its moves', position: start, moves });
  const written = colours.filter((_, index) => moves[index] !== 'pass');
  for (const move of played.reverse()) {
    position.undo();
    if (move !== 'pass' && written.pop() !== 'BW'[position.turn()])
      throw new InputError(`${move} is given to the side that is not to move`);
  }
}

function readGame(game: GeneralGame, properties: Property[]): Entry {
  const { GM = 'othello', FF, TY = '8', BO, RE = '' } = Object.fromEntries(properties);
  if (FF !== undefined || GM === '2') throw new InputError('this is SGF. Save the game as GGF or PGN');
  if (!/^(othello|reversi)$/i.test(GM)) throw new InputError(`it is a game of ${quote(GM)}, not of Othello`);
  requireGame(game, 'othello', 'a GGF file');
  if (/a/i.test(TY)) throw new InputError(`its type ${quote(TY)} is anti-Othello, in which fewer discs win`);
  const plays = properties.filter(([name]) => name === 'B' || name === 'W');
  // A move is followed by its evaluation and its time.
  const moves = plays.map(([, value]) => readTranscript(game, value.split('/')[0]).join(' '));
  const entry = { position: BO === undefined ? undefined : readBoard(game, BO), moves };
  const colours = plays.map(([name]) => name);
  checkColours(game, entry, colours);
  const [margin, how] = RE.toLowerCase().split(':');
  if (!Object.hasOwn(EARLY_ENDS, how) || !Number(margin)) return entry;
  return { ...entry, forfeit: { result: Math.sign(Number(margin)) as Result, reason: EARLY_ENDS[how] } };
}

/** The Generic Game Format: each game is `(;`, properties such as `BO[board]` and `B[move]`, and `;)`. */
export function readGgf(game: GeneralGame, text: string): RecordedGame[] {
  return splitGames(text).map((properties, index) => {
    const place = `game ${index + 1}`;
    return { place, ...within(place, () => readGame(game, properties)) };
  });
}
