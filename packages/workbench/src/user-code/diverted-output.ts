import { getEnvironmentData, isMainThread, setEnvironmentData } from 'node:worker_threads';
import { BUNDLE } from './run-module';

const SHARED_NAME = 'evoplay-diverts-output';
/** Rules that log in `play` would otherwise spend their time, and the terminal, on it. */
const MAX_WRITES = 100;

function isUsersCall(): boolean {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 40;
  const { stack = '' } = new Error();
  Error.stackTraceLimit = stackTraceLimit;
  return stack.includes(BUNDLE);
}

function divert(): void {
  const { stdout, stderr } = process;
  const write = stdout.write.bind(stdout) as (...args: unknown[]) => boolean;
  let writes = 0;
  stdout.write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
    if (isMainThread && !isUsersCall()) return write(chunk, ...rest);
    if (++writes <= MAX_WRITES) stderr.write(chunk);
    if (writes === MAX_WRITES) stderr.write('The rest of what your code prints is left out.\n');
    (rest.find((arg) => typeof arg === 'function') as (() => void) | undefined)?.();
    return true;
  };
}

/** For a program whose standard output holds results: what users' modules print goes to standard error, on every thread. */
export function divertUsersOutput(): void {
  if (!getEnvironmentData(SHARED_NAME)) divert();
  setEnvironmentData(SHARED_NAME, true);
}

/** A new thread does as the one that started it. */
export function inheritDiversion(): void {
  if (!isMainThread && getEnvironmentData(SHARED_NAME)) divert();
}
