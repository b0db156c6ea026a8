import type { Command } from 'commander';
import { callLimitOption, isModule } from '../options';

/** Commands that call a game's rules on this thread alone. The others watch their own runs. */
const WATCHED = ['move', 'moves', 'perft', 'solve', 'replay', 'play', 'engine'];
const RUNS_NO_CODE = ['methods'];

/** A timer or a socket that a user's module left open would keep the program alive. */
function exitSoon(): void {
  setTimeout(
    () => process.stdout.write('', () => process.stderr.write('', () => process.exit())),
    50,
  ).unref();
}

/** Runs the command line so that users' code can neither hang it, print into its results nor outlive it. */
export function runWithUsersCode(program: Command): Promise<unknown> {
  for (const command of program.commands)
    if (WATCHED.includes(command.name())) command.addOption(callLimitOption());
  let stopWatching: (() => Promise<void>) | undefined;
  return new Promise((resolve, reject) => {
    program.hook('preAction', async (_, command) => {
      if (RUNS_NO_CODE.includes(command.name())) return;
      const { divertUsersOutput, readCallLimit, watchForHangs } = await import('@x/workbench/internal/node');
      divertUsersOutput();
      if (!WATCHED.includes(command.name())) return;
      const seconds = readCallLimit(command.opts().callLimit);
      // An action takes only the options that it knows.
      delete command.opts().callLimit;
      if (isModule(command.args[0] ?? '')) stopWatching = await watchForHangs(seconds, reject);
    });
    program.parseAsync().then(resolve, reject);
  }).finally(async () => {
    await stopWatching?.();
    exitSoon();
  });
}
