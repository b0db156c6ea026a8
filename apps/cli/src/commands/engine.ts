import { setFlagsFromString } from 'node:v8';
import { type Command, Option } from 'commander';
import { type CommonFlags, seedOption } from '../options';

async function runEngine(
  game: string,
  agent: string,
  flags: CommonFlags & { protocol: 'gomocup' | 'gtp' },
): Promise<void> {
  // A manager limits the whole process's memory. So V8's nursery stays small, and the rest of the lab is not loaded.
  setFlagsFromString('--semi-space-growth-factor=1');
  const { serveEngine } = await import('@x/engines');
  try {
    await serveEngine({ ...flags, game, agent, input: process.stdin, output: process.stdout });
  } finally {
    // The other program keeps its pipe open until we have gone.
    process.stdin.destroy();
  }
}

export function addEngineCommand(program: Command): void {
  program
    .command('engine')
    .description('play for another program, on standard input and output')
    .arguments('<game> <agent>')
    .addOption(
      new Option('--protocol <name>', 'gomocup plays gomoku, and gtp plays othello')
        .choices(['gomocup', 'gtp'])
        .makeOptionMandatory(),
    )
    .addOption(seedOption())
    .action(runEngine);
}
