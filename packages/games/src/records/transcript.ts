import { type Game, InputError, legalMoves } from '@x/core';
import type { RecordedGame } from './record';

const MOVE_NUMBERS_AND_RESULTS = /(?<![a-z\d])(\d+\.+|\d+\s*-\s*\d+|1\/2-1\/2|\*)/g;

/** The look of this game's move names: a column letter, a square, or two squares. */
function movePattern(game: Game): RegExp {
  const start = game.start();
  const sample = start.moveName(legalMoves(game, start)[0]);
  if (/^[a-z]$/.test(sample)) return /[^\s,;]/g;
  const move = /^([a-z]\d+){2}$/.test(sample) ? '[a-z]\\d+[-x]?[a-z]\\d+' : '[a-z]\\d+';
  return new RegExp(`pass|--|pa(?!\\d)|${move}|[^\\s,;-]+`, 'g');
}

/** Moves as people write them: run together or apart, in either case, numbered or not. */
export function readTranscript(game: Game, text: string): string[] {
  const pattern = movePattern(game);
  const tokens = text.toLowerCase().replace(MOVE_NUMBERS_AND_RESULTS, ' ').match(pattern) ?? [];
  return tokens.map((token) => {
    if (token === '--' || token === 'pa') return 'pass';
    // Connect Four is often written in column numbers.
    if (/^[1-9]$/.test(token) && game.name === 'connect-four') return String.fromCharCode(96 + Number(token));
    return token.replace(/(?<=\d)[-x](?=[a-z]\d)/, '');
  });
}

export const PGN_TAG = /^\[\s*(\w+)\s+["“'].*\]$/;

/** Tags start a game, and its moves follow. */
export function readPgn(game: Game, lines: string[]): RecordedGame[] {
  const games: { tags: Set<string>; text: string[] }[] = [];
  for (const line of lines) {
    const tag = PGN_TAG.exec(line)?.[1].toLowerCase();
    const last = games.at(-1);
    if (!last || (tag && (last.text.length > 0 || last.tags.has(tag))))
      games.push({ tags: new Set(), text: [] });
    if (tag === 'fen')
      throw new InputError(
        `game ${games.length}: a FEN tag is not supported; games must begin at the usual start`,
      );
    if (tag) games[games.length - 1].tags.add(tag);
    else games[games.length - 1].text.push(line);
  }
  return games.map(({ text }, index) => ({
    place: `game ${index + 1}`,
    moves: readTranscript(game, text.join('\n').replace(/\{[^{}]*\}|;.*|\([^()]*\)|\$\d+|[!?]+/g, ' ')),
  }));
}
