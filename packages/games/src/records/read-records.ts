import { type GeneralGame, InputError } from '@x/core';
import { GGF_START, readGgf } from './ggf';
import { OFFSETS_LINE, PSQ_HEADER, readPsq, readRec, TIMED_MOVE } from './gomoku-formats';
import { readWthor } from './othello-formats';
import { PGN_TAG, readPgn } from './pgn';
import { isPlayable, type RecordedGame } from './record';
import { type Line, readEachLine, usesJson } from './single-lines';
import { isProse } from './titles';
import { movesAreColumns, readTranscript } from './transcript';

/** A comment, a spreadsheet's empty row or a code fence. A spreadsheet's `#N/A,` is damaged data. */
const NOTHING = /^(#(?![A-Z/\d]+[!?]?,)|%|\/\/|[\s,;]*$|```\w*$)/;

/** Numbered lines are either a list of games, or one game whose numbers run on from line to line. */
function isOneGame(game: GeneralGame, lines: string[]): boolean {
  const lastNumber = lines[0].match(/\b\d+(?=\.)/g)?.at(-1);
  if (!/^1\./.test(lines[0]) || !lines[1]?.startsWith(`${Number(lastNumber) + 1}.`)) return false;
  if (!isPlayable(game, readTranscript(game, lines.join(' ')))) return false;
  const apart = lines.map((line) => readTranscript(game, line));
  if (lastNumber !== '1' || !apart.every((moves) => isPlayable(game, moves))) return true;
  if (apart.some((moves) => moves.length > 2)) return false;
  throw new InputError(
    `the numbered lines may be one game, or ${lines.length} games. Name the file .pgn for one, or take the numbers away`,
  );
}

function isPgn(game: GeneralGame, lines: string[], fileName: string): boolean {
  if (lines.some((line) => PGN_TAG.test(line))) return true;
  if (lines[0].startsWith('{"')) return false;
  const isNamed = /\.pgn$/i.test(fileName) && /^(1\b|[;{])/.test(lines[0]) && !lines[1]?.startsWith('1.');
  return isNamed || isOneGame(game, lines);
}

/** A player's name may pass for a title or for data, so the first timed move decides. */
function isRec(game: GeneralGame, filled: Line[], data: Line[], fileName: string): boolean {
  const first = data.slice(0, 3).find(({ text }) => TIMED_MOVE.test(text));
  if (!first || movesAreColumns(game)) return false;
  const before = filled.slice(0, filled.indexOf(first));
  return (
    /\.rec$/i.test(fileName) || (before.length >= 2 && !OFFSETS_LINE.test(before[before.length - 1].text))
  );
}

/**
 * Reads a file of games, openings or positions, in whichever format it is. Only WTHOR, and PGN without
 * tags, go by the file's name. `replay` checks the moves.
 */
export function readRecords(game: GeneralGame, bytes: Uint8Array, fileName = ''): RecordedGame[] {
  if (/\.wtb$/i.test(fileName)) return readWthor(game, bytes);
  if (bytes.includes(0))
    throw new InputError('this is not UTF-8 text. Save it as UTF-8, or give a WTHOR file the ending .wtb');
  const all = new TextDecoder().decode(bytes).split(/\r\n|\r|\n/);
  const filled = all
    .map((line, index) => ({ text: line.trim(), number: index + 1 }))
    .filter(({ text }) => !NOTHING.test(text));
  if (filled.length === 0) throw new InputError('the file holds no games or positions');
  const lines = filled.slice(
    Math.max(
      0,
      filled.findIndex(({ text }) => !isProse(game, text)),
    ),
  );
  const texts = lines.map(({ text }) => text);
  const whole = (): string => all.slice(lines[0].number - 1).join('\n');
  if (usesJson(game)) return readEachLine(game, lines);
  if (PSQ_HEADER.test(texts[0])) return readPsq(game, texts);
  if (GGF_START.test(texts[0])) return readGgf(game, whole());
  if (isRec(game, filled, lines, fileName)) return readRec(game, texts);
  if (isPgn(game, texts, fileName)) return readPgn(game, whole());
  return readEachLine(game, lines);
}

/** The start of a format that spans lines, or words that may lead up to one. */
const needsMoreLines = (game: GeneralGame, text: string): boolean =>
  !usesJson(game) &&
  ([PSQ_HEADER, GGF_START, PGN_TAG, TIMED_MOVE].some((start) => start.test(text)) || isProse(game, text));

/**
 * As `readRecords`, for lines that arrive one by one. A line that is a whole record is given at once;
 * any other format waits for the end of the input.
 */
export async function* streamRecords(
  game: GeneralGame,
  lines: AsyncIterable<string>,
): AsyncGenerator<RecordedGame> {
  let number = 0;
  let held: string[] | undefined;
  for await (const line of lines) {
    const text = line.trim();
    number++;
    if (held) held.push(line);
    else if (NOTHING.test(text)) continue;
    else if (needsMoreLines(game, text)) held = ['\n'.repeat(number - 1) + line];
    else yield* readEachLine(game, [{ text, number }], () => `line ${number}`);
  }
  if (held) yield* readRecords(game, new TextEncoder().encode(held.join('\n')));
}
