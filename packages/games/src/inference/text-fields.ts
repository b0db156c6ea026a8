import type { TextStep } from '../reading/reading';
import { DRAUGHTS_FEN, LISTED_PIECE, symbolRows, textParser } from '../reading/text';
import { some } from './field';

const SEPARATORS = ['\n', '|', ';', ' ', ':', '/', ',', '_'];
const MIN_SQUARES = 4;
const MIN_LISTED_SQUARES = 9;
/** Text with fewer values is a word, such as the name of a phase. */
const MIN_VALUES = 5;

/** How to take text apart, and whether the parts are squares or fields of different kinds. */
export interface TextForm {
  step?: TextStep;
  parts: 'squares' | 'fields' | 'pieces' | 'json';
}

const agree = (texts: readonly string[], measure: (text: string) => unknown): boolean =>
  new Set(texts.map((text) => String(measure(text)))).size === 1;

const split = (characters: string, text: string): string[] =>
  textParser({ split: characters })(text) as string[];

export const isNumberText = (text: string): boolean => /^(-?\d+n?|(0x)?[\da-f]+)$/i.test(text);

/** Digits of a fixed length are squares, such as `012010200`, unless all ten of them turn up. */
const spellsNumber = (texts: readonly string[]): boolean =>
  texts.every(isNumberText) &&
  (!agree(texts, (text) => text.length) || new Set(texts.join('')).size >= 10 || texts[0].startsWith('0x'));

function hasRanks(texts: readonly string[]): boolean {
  const widths = (text: string): number[] =>
    (textParser({ parse: 'ranks' })(text) as unknown[][]).map(({ length }) => length);
  return (
    !texts.some((text) => /[\s,;:|]/.test(text)) &&
    !agree(texts, (text) => text.split('/').map(({ length }) => length)) &&
    agree(texts, widths) &&
    widths(texts[0]).reduce((a, b) => a + b) >= MIN_LISTED_SQUARES
  );
}

function separated(texts: readonly string[]): TextForm | undefined {
  const steady = SEPARATORS.filter(
    (mark) => texts[0].includes(mark) && agree(texts, (text) => text.split(mark).length),
  );
  // A mark that moves about in text of a fixed length is an empty square, as in a game whose pieces only move.
  const isSquare = (mark: string): boolean =>
    texts.some((text) => text.includes(mark + mark)) && agree(texts, (text) => text.length);
  const [outer, inner] = steady.filter((mark) => !isSquare(mark));
  if (outer === undefined) return undefined;
  const parts = split(outer, texts[0]);
  if (
    inner &&
    parts.length > 2 &&
    agree(parts, (part) => part.split(inner).length) &&
    parts[0].includes(inner)
  )
    return { step: { split: outer + inner }, parts: 'squares' };
  const areRows =
    agree(texts, (text) => split(outer, text).map(({ length }) => length)) &&
    parts.length > 2 &&
    parts.filter(({ length }) => length > 2).length >= parts.length - Number('/\n'.includes(outer)) * 2;
  return {
    step: { split: outer },
    parts: areRows || parts.length >= MIN_LISTED_SQUARES ? 'squares' : 'fields',
  };
}

export function listsPieces(texts: readonly string[]): boolean {
  const items = texts.flatMap((text) => text.split(/[ ,]/)).filter(Boolean);
  return items.length >= 2 * texts.length && items.every((item) => LISTED_PIECE.test(item));
}

/** Whether the values are a board in text, whole or as a list of rows, with an emoji among its squares. */
export function drawsInEmoji(values: readonly unknown[]): boolean {
  const sampled = some(values, 300);
  if (!sampled.flat().every((text) => typeof text === 'string')) return false;
  const texts = sampled.map(String);
  return (
    texts.some((text) => /[\u{10000}-\u{10ffff}]|\ufe0f/u.test(text)) &&
    agree(texts, (text) => symbolRows(text).map(({ length }) => length)) &&
    symbolRows(texts[0])
      .filter(({ length }) => length > 2)
      .flat().length >= MIN_LISTED_SQUARES &&
    // Squares that are set apart are read as any other words are.
    !texts.every((text) => /^\S{1,2}([ |]\S{1,2})+$/u.test(text.split('\n')[0]))
  );
}

/** The structure that all of a field's texts share, if any. */
export function textForm(values: readonly string[]): TextForm | undefined {
  const texts = some([...new Set(values)].filter(Boolean), 300);
  if (texts.length < MIN_VALUES && !texts.some(({ length }) => length > 24)) return undefined;
  if (texts.every((text) => /^[[{]/.test(text) && textParser({ parse: 'json' })(text)))
    return { step: { parse: 'json' }, parts: 'json' };
  if (texts.every((text) => DRAUGHTS_FEN.test(text))) return { step: { parse: 'pieces' }, parts: 'pieces' };
  if (spellsNumber(texts)) return undefined;
  if (hasRanks(texts)) return { step: { parse: 'ranks' }, parts: 'squares' };
  const form = separated(texts);
  const isListed = listsPieces(texts) && texts.some((text) => /[a-z]/i.test(text));
  if (form && !isListed) return form;
  if (listsPieces(texts)) return { step: { parse: 'pieces' }, parts: 'pieces' };
  return agree(texts, (text) => text.length) && texts[0].length >= MIN_SQUARES
    ? { parts: 'squares' }
    : undefined;
}
