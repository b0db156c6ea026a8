import type { Command } from 'commander';
import { type CommonFlags, jsonOption, loadLab, numberOption, seedOption } from '../options';
import { EXIT, print } from '../terminal';

async function runVerify(game: string, { json, ...flags }: CommonFlags & { games?: number }): Promise<void> {
  const fault = await (await loadLab()).verifyGame(game, flags);
  if (!fault) return print(json, { ok: true, fault: null }, 'No fault found.');
  const where =
    fault.line.length > 0
      ? `\nShortest failing line found (${fault.line.length} move${fault.line.length > 1 ? 's' : ''}): ${fault.line.join(' ')}`
      : fault.kind === 'contract'
        ? ''
        : '\nIt shows at the start.';
  print(json, { ok: false, fault }, `Fault: ${fault.message}${where}`);
  process.exitCode = EXIT.fault;
}

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description("look for faults in a game's rules; exits with 1 if there is one")
    .argument('<game>')
    .addOption(numberOption('--games <n>', 'random games to play (default: 500, or 10 for a built-in game)'))
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(runVerify);
}
