// However the program ends, it ends with one message and a documented code.
import { subscribe } from 'node:diagnostics_channel';
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { failureText, RESUMABLE } from '@x/core/internal';
import { CommanderError } from 'commander';
import { programName, shellWord } from './suggestions';

export const EXIT = { fault: 1, badInput: 2, interrupted: 130 };

let isEndIntended = false;
let hasFailed = false;
let runFolder: string | undefined;

export function leave(code?: number): never {
  isEndIntended = true;
  process.exit(code ?? process.exitCode);
}

const resumeCommand = (): string => `\`${programName()} resume ${shellWord(runFolder ?? '')}\``;

function fail(message: string, withAdvice = true): number {
  const advice =
    runFolder && withAdvice ? `. Once that is mended, ${resumeCommand()} carries the run on` : '';
  if (!hasFailed) console.error(`error: ${message}${advice}`);
  hasFailed = true;
  return EXIT.badInput;
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.badInput;
  // By name, since a user's module may bring its own copy of the classes.
  const { name, message } = Object(error) as Error;
  if (name === 'InputError' || name === 'RulesError') return fail(message, !message.includes(' resume '));
  if (name !== 'AbortError') return fail(failureText(error));
  console.error(runFolder ? `Stopped. ${resumeCommand()} carries the run on.` : 'Stopped.');
  return EXIT.interrupted;
}

function guardOutput(): void {
  // Only progress and messages go there, so work can go on without it.
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) =>
    // A reader such as `head` has seen enough.
    leave(code === 'EPIPE' ? undefined : fail(`cannot write the results to standard output: ${message}`)),
  );
  // Node takes a short write to a file for a whole one, so a disk that fills in mid-line would go unnoticed.
  if (!((process.stdout as object) instanceof Socket)) {
    process.stdout._write = (chunk: Buffer, _encoding, done) => {
      try {
        writeFileSync(1, chunk);
      } catch (error) {
        return done(error as Error);
      }
      done();
    };
  }
  // A write past `ulimit -f` then fails with an error that we can explain, instead of ending the process.
  process.on('SIGXFSZ', () => undefined);
}

export async function runGuarded(command: () => Promise<unknown>): Promise<void> {
  guardOutput();
  subscribe(RESUMABLE, (folder) => (runFolder = folder as string));
  process.on('uncaughtException', (error) => leave(report(error)));
  process.on('unhandledRejection', (reason) =>
    leave(fail(`a promise was rejected and nothing handled it: ${failureText(reason)}`)),
  );
  process.on('beforeExit', () => {
    if (!isEndIntended)
      leave(fail('the work can never end, since it awaits a promise that nothing will settle'));
  });
  process.on('exit', (code) => {
    if (!isEndIntended)
      process.exitCode = fail(`your code called process.exit(${code}) before the work was done`);
  });
  try {
    await command();
  } catch (error) {
    process.exitCode = report(error);
  }
  isEndIntended = true;
}
