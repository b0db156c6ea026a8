import { type GeneralGame, quote, within } from '@x/core';
import { replay, streamRecords } from '@x/games/records';
import { createSolver } from '@x/minimax';
import type { Command } from 'commander';
import { endingOf } from '../terminal/ending';
import { type CommonFlags, jsonOption, loadLab, numberOption } from '../options';
import { print, rawInputLines } from '../terminal';

async function runSolve(
  spec: string,
  file: string | undefined,
  { json, ms, nodes: most }: CommonFlags & { ms: number; nodes?: number },
): Promise<void> {
  const { loadGame, readRecordFile } = await loadLab();
  const game = await loadGame<GeneralGame>(spec);
  const solve = createSolver(game, { ms, nodes: most });
  for await (const record of file === undefined || file === '-'
    ? streamRecords(game, rawInputLines())
    : await readRecordFile(game, file)) {
    const { position } = replay(game, record);
    const { value, values, move: best, nodes } = within(record.place, () => solve(position));
    const move = best === null ? null : position.moveName(best);
    print(
      json,
      { value, values, move, nodes },
      `${values ? Number(value.toPrecision(10)) : value} ${move ?? '(over)'}`,
    );
  }
}

async function runReplay(spec: string, file: string, { json }: CommonFlags): Promise<void> {
  const { loadGame, readRecordFile } = await loadLab();
  const game = await loadGame<GeneralGame>(spec);
  for (const [index, record] of (await readRecordFile(game, file)).entries()) {
    const { position, moves } = replay(game, record);
    const { result: played, scores, text } = endingOf(game, position, moves.length);
    const forfeit = played === null ? record.forfeit : undefined;
    const result = forfeit?.result ?? played;
    const outcome = forfeit
      ? `${game.sides[forfeit.result > 0 ? 0 : 1]} wins by forfeit (${quote(forfeit.reason)})`
      : text;
    print(
      json,
      {
        moves: moves.length,
        line: moves,
        position: position.format(),
        result,
        scores,
        forfeit: forfeit?.reason,
      },
      `game ${index + 1}: ${moves.length} moves, ${outcome}: ${position.format()}`,
    );
  }
}

export function addRecordCommands(program: Command): void {
  program
    .command('solve')
    .description('give the exact value of each position in a file, or on standard input')
    .arguments('<game> [file]')
    .addOption(numberOption('--ms <ms>', 'give up on a position after this long').default(600_000))
    .addOption(
      numberOption(
        '--nodes <n>',
        'give up after this many positions (with chance or other seats, default: 1500000)',
      ),
    )
    .addOption(jsonOption())
    .action(runSolve);
  program
    .command('replay')
    .description('check recorded games move by move')
    .arguments('<game> <file>')
    .addOption(jsonOption())
    .action(runReplay);
}
