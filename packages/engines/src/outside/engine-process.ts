import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import { quote } from '@x/core';
import { onDisk } from '@x/workbench/internal/node';
import { onExit } from 'signal-exit';
import type { OutsideEngine } from './engine-file';
import { endProgram, startProgram } from './system';

/** The engine loses this game. The message completes "it ...". */
export class Forfeit extends Error {}

const MAX_ANSWER_MEGABYTES = 16;
/** Gomocup's allowance for leaving. */
const FAREWELL_MS = 1000;

/** A running engine, and the lines that go to it and come from it. */
export class EngineProcess {
  private readonly lines: AsyncIterator<string>;
  private readonly exited: Promise<unknown>;
  private readonly release = onExit(() => this.kill());
  private failure?: Forfeit;
  private timer?: NodeJS.Timeout;
  private bytes = 0;
  private complaint = '';

  private constructor(
    private readonly child: ChildProcessWithoutNullStreams,
    private readonly timeout: number,
  ) {
    this.exited = new Promise((resolve) => child.once('exit', resolve));
    // A program that it started could keep the pipes open.
    child.once('exit', () => this.kill());
    // Writing to an engine that has died shows up when its answer is read.
    child.stdin.on('error', () => undefined);
    child.stderr.on('data', (chunk) => (this.complaint = (this.complaint + chunk).slice(-4000)));
    child.stdout.on('data', ({ length }: Buffer) => {
      if ((this.bytes += length) > MAX_ANSWER_MEGABYTES * 2 ** 20)
        this.fail(`wrote over ${MAX_ANSWER_MEGABYTES} MB without answering`);
    });
    const reader = createInterface({ input: child.stdout });
    child.stdout.once('close', () => reader.close());
    this.lines = reader[Symbol.asyncIterator]();
  }

  static async start({ file, command: [program, ...rest], timeout }: OutsideEngine): Promise<EngineProcess> {
    const what = `${quote(program)}, the command in ${file}`;
    return onDisk('start', what, async () => new EngineProcess(await startProgram(program, rest), timeout));
  }

  /** Starts the time that the engine has to answer. */
  send(text: string): void {
    this.bytes = 0;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.fail(`gave no answer in ${this.timeout} ms`), this.timeout);
    this.child.stdin.write(text);
  }

  /** The next line, trimmed, that `isWanted` takes. */
  async read(isWanted: (line: string) => boolean): Promise<string> {
    for (;;) {
      const { done, value } = await this.lines.next();
      if (this.failure) throw this.failure;
      if (done) throw await this.death();
      if (isWanted(value.trim())) return value.trim();
    }
  }

  /** Its answer is in, so the time that the other side takes does not count against it. */
  rest(): void {
    clearTimeout(this.timer);
  }

  /** Ends the engine at once, and with it any wait for an answer. */
  fail(reason: string): void {
    this.failure ??= new Forfeit(reason);
    this.kill();
    this.child.stdout.destroy();
  }

  /** Asks the engine to leave, and makes sure that it has. */
  async close(farewell: string): Promise<void> {
    this.rest();
    this.timer = setTimeout(() => this.kill(), FAREWELL_MS);
    this.child.stdin.end(farewell);
    await this.exited;
    this.rest();
    this.release();
    for (const stream of this.child.stdio) stream?.destroy();
  }

  private async death(): Promise<Forfeit> {
    await this.exited;
    const { exitCode, signalCode } = this.child;
    const lines = this.complaint.trim().split('\n');
    const words = lines.find((line) => /^\w*error\b/i.test(line)) ?? lines[lines.length - 1];
    const death = signalCode ? `was killed by ${signalCode}` : `exited with code ${exitCode}`;
    return this.failure ?? new Forfeit(words ? `${death}, saying ${quote(words)}` : death);
  }

  private kill(): void {
    endProgram(this.child);
  }
}
