import type { GameFault } from '@x/lab';
import type { Command } from 'commander';
import {
  callLimitOption,
  type CommonFlags,
  isModule,
  jsonOption,
  loadLab,
  numberOption,
  onNote,
  seedOption,
} from '../options';
import { EXIT, print } from '../terminal';

function faultText({ kind, message, line, rolls }: GameFault): string {
  const luck = rolls?.some(({ length }) => length > 0)
    ? `\nRolls, for the start and each move: ${JSON.stringify(rolls)}`
    : '';
  if (line.length === 0)
    return `Fault: ${message}${kind === 'contract' ? '' : '\nIt shows at the start.'}${luck}`;
  return `Fault: ${message}\nShortest failing line found (${line.length} move${line.length > 1 ? 's' : ''}): ${line.join(' ')}${luck}`;
}

const counted = (count: number, thing: string): string =>
  `${count.toLocaleString('en')} ${thing}${count === 1 ? '' : 's'}`;

async function runVerify(game: string, { json, ...flags }: CommonFlags & { games?: number }): Promise<void> {
  if (isModule(game)) onNote('Checking the rules...');
  const { inspectGame } = await loadLab();
  const onPhase = (): void => onNote('Reading the board from random games...');
  const {
    fault,
    checked,
    reading = null,
    drawing,
    warnings,
    notes,
  } = await inspectGame(game, { ...flags, onPhase });
  const data = { ok: !fault, fault: fault ?? null, reading, warnings, notes, checked };
  if (fault) {
    process.exitCode = EXIT.fault;
    return print(json, data, faultText(fault));
  }
  const extent = checked
    ? ` Checked ${counted(checked.positions, 'position')} and ${counted(checked.games, 'whole game')}${flags.games ? '' : '; --games N checks more'}.`
    : '';
  const parts = [
    drawing.join('\n'),
    ...notes,
    ...warnings.map((warning) => `Warning: ${warning}`),
    `No fault found.${extent}`,
  ];
  print(json, data, parts.filter(Boolean).join('\n\n'));
}

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description("look for faults in a game's rules, and draw what learners see; exits with 1 at a fault")
    .argument('<game>')
    .addOption(
      numberOption('--games <n>', 'random games to play (default: up to 500, or 10 for a built-in game)'),
    )
    .addOption(seedOption())
    .addOption(callLimitOption())
    .addOption(jsonOption())
    .action(runVerify);
}
