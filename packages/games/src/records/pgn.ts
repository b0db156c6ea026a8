import { type GeneralGame, InputError, quote, within } from '@x/core';
import { readFen } from './othello-formats';
import type { RecordedGame } from './record';
import { readTranscript } from './transcript';

export const PGN_TAG = /^\[\s*\w+\s+["“'].*\]/;

const TOKEN = new RegExp(
  [
    /\[\s*(?<tag>\w+)\s+["“'](?<value>.*?)["”']\s*\]/,
    /(?<comment>\{[^}]*\}|;.*|^[ \t]*(?:%|#|\/\/|```).*|\$\d+|[!?]+)/,
    /(?<result>1-0|0-1|1\/2-1\/2|\*)(?!\S)/,
    /[()]|[^\s(){;$!?[]+|\S/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

interface Section {
  tags: Map<string, string>;
  words: string[];
  isEnded: boolean;
}

/** A game ends at its result, or at the next one's tags. Edax repeats `Date`, so only its first tag may not recur. */
function splitGames(text: string): Section[] {
  const games: Section[] = [];
  const fault = (problem: string): InputError => new InputError(`game ${games.length || 1}: ${problem}`);
  let depth = 0;
  for (const { 0: token, groups = {} } of text.matchAll(TOKEN)) {
    const tag = groups.tag?.toLowerCase();
    if (token === '{') throw fault('a comment opens with { and never closes');
    if (tag && depth > 0) break;
    if (token === ')' && depth === 0) throw fault('a ) closes no variation');
    if (token === '(') depth++;
    if (token === ')') depth--;
    if (groups.comment || depth > 0 || token === ')') continue;
    if (token === '[') throw fault(`a tag is not written as ${quote('[Name "value"]')}`);
    let last = games.at(-1);
    if (!last || last.isEnded || (tag && (last.words.length > 0 || last.tags.keys().next().value === tag)))
      games.push((last = { tags: new Map(), words: [], isEnded: false }));
    if (tag) last.tags.set(tag, groups.value);
    else if (groups.result) last.isEnded = true;
    else last.words.push(token);
  }
  if (depth > 0) throw fault('a variation opens with ( and never closes');
  return games;
}

/** The main line of each game. Comments, glyphs and variations, nested or not, are no part of it. */
export function readPgn(game: GeneralGame, text: string): RecordedGame[] {
  return splitGames(text).map(({ tags, words }, index) => {
    const place = `game ${index + 1}`;
    const fen = tags.get('fen')?.trim();
    return within(place, () => ({
      place,
      ...(fen && { position: readFen(game, fen) }),
      moves: readTranscript(game, words.join(' ')),
    }));
  });
}
