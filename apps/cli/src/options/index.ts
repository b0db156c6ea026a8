import { type Command, InvalidArgumentError, Option } from 'commander';

/** Ranges are checked where the number is used, so that the library and the command line agree. */
export function parseNumber(text: string): number {
  if (text.trim() === '' || Number.isNaN(Number(text)))
    throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}

/** For a flag that may be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const numberOption = (flags: string, description: string): Option =>
  new Option(flags, description).argParser(parseNumber);

export const seedOption = (): Option => numberOption('--seed <n>', 'seed of all randomness (default: 1)');
export const workersOption = (): Option =>
  numberOption('--workers <n>', 'threads (default: one for each core)');
export const queueOption = (): Option =>
  new Option('--queue <url>', 'send the jobs through this Redis to `evoplay worker` processes');
export const callLimitOption = (): Option =>
  numberOption(
    '--call-limit <s>',
    'seconds after which a call of your own code counts as hung (default: 15)',
  );
export const jsonOption = (): Option => new Option('--json', 'print the result as JSON');
export const outOption = (): Option =>
  new Option('--out <dir>', 'a new or empty folder (default: the next numbered one under runs/)');

/** What every long run takes. */
export const withRunOptions = (command: Command): Command =>
  command
    .addOption(workersOption())
    .addOption(queueOption())
    .addOption(callLimitOption())
    .addOption(jsonOption());

export interface CommonFlags {
  seed?: number;
  workers?: number;
  queue?: string;
  callLimit?: number;
  json?: boolean;
}

/** The lab takes a while to load, so `--help` does without it. */
export const loadLab = (): Promise<typeof import('@x/lab')> => import('@x/lab');

export const onNote = (note: string): void => console.error(note);

/** Whether a GAME argument names a user's file, whose rules may be slow to check. */
export const isModule = (game: string): boolean => /\.[cm]?[jt]sx?(#.*)?$/i.test(game);
