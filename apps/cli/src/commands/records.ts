import { OVER, quote, within } from '@x/core';
import { replay, streamRecords } from '@x/games/records';
import { createSolver } from '@x/minimax';
import type { Command } from 'commander';
import { type CommonFlags, jsonOption, loadLab, numberOption } from '../options';
import { print, rawInputLines } from '../terminal';

async function runSolve(
  spec: string,
  file: string | undefined,
  { json, ms }: CommonFlags & { ms: number },
): Promise<void> {
  const { loadGame, readRecordFile } = await loadLab();
  const game = await loadGame(spec);
  const solve = createSolver(game, { ms });
  for await (const record of file === undefined || file === '-'
    ? streamRecords(game, rawInputLines())
    : await readRecordFile(game, file)) {
    const { position } = replay(game, record);
    const { value, move: best, nodes } = within(record.place, () => solve(position));
    const move = best === null ? null : position.moveName(best);
    print(json, { value, move, nodes }, `${value} ${move ?? '(over)'}`);
  }
}

async function runReplay(spec: string, file: string, { json }: CommonFlags): Promise<void> {
  const { loadGame, readRecordFile } = await loadLab();
  const game = await loadGame(spec);
  for (const [index, record] of (await readRecordFile(game, file)).entries()) {
    const { position, moves } = replay(game, record);
    const played = position.turn() === OVER ? position.result() : moves.length >= game.plyLimit ? 0 : null;
    const forfeit = played === null ? record.forfeit : undefined;
    const result = forfeit?.result ?? played;
    const outcome =
      result === null ? 'unfinished' : result === 0 ? 'drawn' : `${game.sides[result > 0 ? 0 : 1]} wins`;
    print(
      json,
      { moves: moves.length, line: moves, position: position.format(), result, forfeit: forfeit?.reason },
      `game ${index + 1}: ${moves.length} moves, ${outcome}${forfeit ? ` by forfeit (${quote(forfeit.reason)})` : ''}: ${position.format()}`,
    );
  }
}

export function addRecordCommands(program: Command): void {
  program
    .command('solve')
    .description('give the exact value of each position in a file, or on standard input')
    .arguments('<game> [file]')
    .addOption(numberOption('--ms <ms>', 'give up on a position after this long').default(600_000))
    .addOption(jsonOption())
    .action(runSolve);
  program
    .command('replay')
    .description('check recorded games move by move')
    .arguments('<game> <file>')
    .addOption(jsonOption())
    .action(runReplay);
}
