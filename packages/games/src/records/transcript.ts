import { type GeneralGame, InputError, legalMoves, quote, Random } from '@x/core';

/** Only at the end: elsewhere `4-5` may be two moves. */
const RESULT = /(?<=^|[\s,;])(\d+\s*-\s*\d+|1\/2-1\/2|½-½|\*)[\s,;]*$/;
const COLUMNS_RESULT = /(?<=^|[\s,;])(1-0|0-1|1\/2-1\/2|½-½|\*)[\s,;]*$/;
/** A minus sign after a space starts a score, which must not be taken for a move. */
const COLUMNS_TOKEN = /\d+\.+|(?<![a-z\d])-\d+|[^\s,;-]+/g;
const PASSES = ['pass', '--', 'pa', 'ps'];

const samples = new WeakMap<GeneralGame, string>();

function sampleMove(game: GeneralGame): string {
  if (!samples.has(game)) {
    const start = game.start(new Random(1));
    samples.set(game, start.moveName(legalMoves(game, start)[0]));
  }
  return samples.get(game) as string;
}

export const movesAreColumns = (game: GeneralGame): boolean => /^[a-z]$/.test(sampleMove(game));

/** Takes out the numbers that count the moves. One that is out of step stays, and so is refused or played. */
function withoutNumbering(tokens: string[], isNumber: (token: string) => boolean): string[] {
  const moves: string[] = [];
  let last = 0;
  for (const [index, token] of tokens.entries()) {
    const number = parseInt(token);
    const isInStep =
      [last, last + 1, moves.length + 1].includes(number) || (index === 0 && token.endsWith('.'));
    const leadsAMove = index + 1 < tokens.length && !isNumber(tokens[index + 1]);
    if (isNumber(token) && isInStep && leadsAMove) last = number;
    else moves.push(token);
  }
  return moves;
}

function readSquareMoves(game: GeneralGame, text: string): string[] {
  const move = /^([a-z]\d+){2}$/.test(sampleMove(game)) ? '[a-z]\\d+[-x]?[a-z]\\d+' : '[a-z]\\d+';
  const tokens: string[] =
    text
      .replace(RESULT, '')
      .replace(/(?<![a-z\d])\d+\s*\.+(?!\d)|(?<=\s)\.{2,}/g, ' ')
      .match(new RegExp(`pass|--|p[as](?!\\d)|${move}|-?\\d+|[^\\s,;-]+`, 'g')) ?? [];
  return withoutNumbering(tokens, (token) => /^\d+$/.test(token)).map((token) =>
    PASSES.includes(token) ? 'pass' : token.replace(/(?<=\d)[-x](?=[a-z]\d)/, ''),
  );
}

/** Columns are letters or numbers from 1, but never both in one game: `d1` is a square, not two moves. */
function readColumnMoves({ board }: GeneralGame, text: string): string[] {
  const isLettered = /[a-z]/.test(text);
  const tokens = (text.replace(COLUMNS_RESULT, '').match(COLUMNS_TOKEN) ?? []).flatMap((token) => {
    if (!isLettered && /^\d\d$/.test(token) && Number(token) <= board.cols)
      throw new InputError(
        `${quote(token)} may be one column or two. On this board, write columns as letters`,
      );
    return (isLettered ? /^[a-z]+$/ : /^\d+$/).test(token) ? [...token] : [token];
  });
  return withoutNumbering(tokens, (token) => (isLettered ? /^\d+\.*$/ : /^\d+\.+$/).test(token)).map(
    (token) => (!isLettered && /^[1-9]$/.test(token) ? String.fromCharCode(96 + Number(token)) : token),
  );
}

/** Moves as people write them: run together or apart, in either case, numbered or not. */
export const readTranscript = (game: GeneralGame, text: string): string[] =>
  (movesAreColumns(game) ? readColumnMoves : readSquareMoves)(game, text.toLowerCase());
