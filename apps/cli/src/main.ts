#!/usr/bin/env node
import { Command } from 'commander';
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
import { runGuarded } from './terminal/failures';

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

await runGuarded(() => runWithUsersCode(program));
