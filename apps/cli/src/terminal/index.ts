import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { SingleBar } from 'cli-progress';
import { EXIT, leave } from './failures';

export { EXIT } from './failures';
export { programName, shellWord } from './suggestions';

/** npm passes on the terminal's Ctrl-C, so one key press can arrive twice. */
const REPEAT_MS = 1000;
/** How long the jobs in hand may go on after Ctrl-C. The rest of two seconds is for the checkpoint and the report. */
const GRACE_MS = 400;

/** The first Ctrl-C asks the run to wind up, and a later one ends it at once. */
export function interruptSignal(signals: NodeJS.Signals[] = ['SIGINT']): AbortSignal {
  const controller = new AbortController();
  let firstAt = Infinity;
  const interrupt = (): void => {
    if (performance.now() - firstAt > REPEAT_MS) leave(EXIT.interrupted);
    firstAt = Math.min(firstAt, performance.now());
    process.exitCode = EXIT.interrupted;
    controller.abort();
  };
  for (const signal of signals) process.on(signal, interrupt);
  return Object.assign(controller.signal, { graceMs: GRACE_MS });
}

export type ShowProgress = (label: string, done: number, detail?: string) => void;

/** A bar on standard error while `work` runs. A log gets a line now and then, if `inLogs`. */
export async function withProgress<Value>(
  inLogs: boolean,
  work: (show: ShowProgress) => Promise<Value>,
): Promise<Value> {
  const bar = new SingleBar({
    format: '{label} [{bar}] {percentage}% {detail}',
    barsize: 24,
    clearOnComplete: true,
    noTTYOutput: inLogs,
    notTTYSchedule: 5000,
    gracefulExit: false,
    linewrap: true,
  });
  let isStarted = false;
  try {
    return await work((label, done, detail = '') => {
      if (isStarted) bar.update(done, { label, detail });
      else bar.start(1, done, { label, detail });
      isStarted = true;
    });
  } finally {
    bar.stop();
  }
}

export async function* rawInputLines(): AsyncGenerator<string> {
  try {
    yield* createInterface({ input: process.stdin, crlfDelay: Infinity });
  } finally {
    // An open pipe would keep the program waiting after an error.
    process.stdin.destroy();
  }
}

/** Standard input's lines as they arrive, trimmed and numbered, without blank ones and comments. */
export async function* inputLines(): AsyncGenerator<{ text: string; place: string }> {
  let number = 0;
  for await (const line of rawInputLines()) {
    number++;
    if (/^\s*[^\s#]/.test(line)) yield { text: line.trim(), place: `line ${number}` };
  }
}

export const print = (json: boolean | undefined, data: object, text: string): void =>
  console.log(json ? JSON.stringify(data) : text);

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export const scoreText = ({ score, interval }: { score: number; interval: readonly number[] }): string =>
  `${percent(score)} (${interval.map(percent).join(' to ')})`;

const points = (score: number): string =>
  (Math.abs(score) < 1000 ? Number(score.toPrecision(4)) : Math.round(score)).toLocaleString('en', {
    maximumFractionDigits: 6,
  });

/** A lone seat's score, which may be of any size. */
export const pointsText = ({ score, interval }: Parameters<typeof scoreText>[0]): string =>
  `${points(score)} (${interval.map(points).join(' to ')})`;

export function columns(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) =>
    Math.max(...rows.map((row) => stripVTControlCharacters(row[column]).length)),
  );
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
