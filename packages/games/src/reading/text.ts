import type { TextStep } from './reading';

const [ZERO, NINE] = ['0'.charCodeAt(0), '9'.charCodeAt(0)];

/** The rows of a FEN, with null for an empty square. `+` before a letter and `~` after it belong to it. */
function parseRanks(text: string): (string | null)[][] {
  const rows: (string | null)[][] = [[]];
  let [row, gap] = [rows[0], 0];
  for (let at = 0; at <= text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= NINE) {
      gap = Math.min(10 * gap + code - ZERO, 1000);
      continue;
    }
    for (; gap > 0; gap--) row.push(null);
    // A pocket of pieces in hand may follow the rows.
    if (at === text.length || text[at] === '[') break;
    if (text[at] === '/') rows.push((row = []));
    else if (text[at] === '+' || text[at + 1] === '~') row.push(text[at] + text[++at]);
    else row.push(text[at]);
  }
  return rows;
}

export const DRAUGHTS_FEN = /^[WB]:[WB][^:]*:[WB]/;
export const LISTED_PIECE = /^(\D*?)([a-z]?\d+)(?:-(\d+))?$/;

/** Pieces listed with their squares: `W:W31,K32:B1-20` as in draughts, or `Ke1 pa7`. */
function parsePieces(text: string): object[] {
  const isDraughts = DRAUGHTS_FEN.test(text);
  const pieces: object[] = [];
  text.split(/[:;|]/, isDraughts ? 3 : undefined).forEach((section, index) => {
    const side = isDraughts ? section[0] : index;
    for (const item of section.slice(Number(isDraughts)).split(/[ ,.]/)) {
      const [, kind, square, last] = LISTED_PIECE.exec(item) ?? [];
      if (square !== undefined) pieces.push({ side, kind, square });
      for (let next = Number(square) + 1; next <= Math.min(Number(last), 1000); next++)
        pieces.push({ side, kind, square: String(next) });
    }
  });
  return pieces;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const ROW_END = /[,\n/]/g;

/** An emoji takes several places in a string, so a row of them cannot be indexed. */
export const symbolRows = (text: string): string[][] =>
  text.split(ROW_END).map((row) => row.match(/.\ufe0f?/gu) ?? []);

function parseSymbols(text: string): string[] | string[][] {
  const rows = symbolRows(text);
  return rows.length === 1 ? rows[0] : rows;
}

function splitter(characters: string): (text: string) => string[] {
  const pattern = new RegExp(`[${characters.replace(/[\\\]^-]/g, '\\$&')}]`);
  return (text) => text.split(characters.length === 1 ? characters : pattern);
}

export const PARSERS = { ranks: parseRanks, pieces: parsePieces, json: parseJson, symbols: parseSymbols };
const parsers = new Map<string, (value: unknown) => unknown>();

/** Many paths lead through the same text, so each kind of step remembers its last one. */
export function textParser(step: TextStep): (value: unknown) => unknown {
  const key = JSON.stringify(step);
  const parse = 'split' in step ? splitter(step.split) : PARSERS[step.parse];
  let [lastText, parsed]: [unknown, unknown] = [undefined, undefined];
  if (!parsers.has(key))
    parsers.set(key, (value) => {
      const text = Array.isArray(value) ? value.join() : value;
      if (text !== lastText) parsed = typeof text === 'string' && text !== '' ? parse(text) : undefined;
      lastText = text;
      return parsed;
    });
  return parsers.get(key) as (value: unknown) => unknown;
}
