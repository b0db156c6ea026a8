#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { addExperimentCommands } from './commands/experiments';
import { addMatchCommands } from './commands/match';
import { addPlayCommand } from './commands/play';
import { addPositionCommands } from './commands/positions';
import { addRecordCommands } from './commands/records';
import { addTrainCommand } from './commands/train';
import { runWithUsersCode } from './commands/users-code';
import { addVerifyCommand } from './commands/verify';
import { addEngineCommand } from './commands/engine';
import { addWebCommand } from './commands/web';
import { addWorkerCommand } from './commands/worker';
import { GAME_NAMES } from './lists';
import { EXIT } from './terminal';

const NAMES = `
GAME is ${GAME_NAMES.join(', ')} or the path of a module.
AGENT is random, search, mcts, ga, greedy, a game's own baseline or the path of an agent file.
In match and tournament it may also be an outside program: engine:file=FILE.
Settings follow a colon: pawns:rows=4,cols=5  search:depth=4  run/agent.json:ms=200`;

const program = new Command('evoplay')
  .description(
    'Give it the rules of a board game, get a strong, small opponent and the evidence that it is strong.',
  )
  .version(version)
  .exitOverride()
  .addHelpText('after', NAMES);

for (const add of [
  addTrainCommand,
  addMatchCommands,
  addPlayCommand,
  addPositionCommands,
  addRecordCommands,
  addVerifyCommand,
  addExperimentCommands,
  addWorkerCommand,
  addEngineCommand,
  addWebCommand,
]) {
  add(program);
}

// A reader such as `head` has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

// A write past `ulimit -f` then fails with an error that we can explain, instead of ending the process.
process.on('SIGXFSZ', () => undefined);

function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.badInput;
  // By name, since a user's module may bring its own copy of the classes.
  const { name, message } = Object(error) as Error;
  if (name === 'AbortError') {
    console.error('Stopped. `evoplay resume DIR` carries a run on from its folder.');
    return EXIT.interrupted;
  }
  if (name !== 'InputError' && name !== 'RulesError') throw error;
  console.error(`error: ${message}`);
  return EXIT.badInput;
}

try {
  await runWithUsersCode(program);
} catch (error) {
  process.exitCode = exitCodeFor(error);
}
