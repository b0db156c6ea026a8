import {
  type Game,
  KernelMemory,
  type Position,
  readSettings,
  setting,
  type SoloGame,
  type SoloPosition,
} from '@x/core';
import kernel from './walk-kernel.wasm';

const SETTINGS = { depth: setting.integer(1, 0, 64, 'Plies') };

function countLines(position: Position | SoloPosition, lists: Int32Array[], depth: number): number {
  const list = lists[depth - 1];
  const count = position.moves(list);
  if (depth === 1) return count;
  let lines = 0;
  for (let index = 0; index < count; index++) {
    position.play(list[index]);
    lines += countLines(position, lists, depth - 1);
    position.undo();
  }
  return lines;
}

/** Counts the lines of exactly `plies` moves, which checks rules against published counts. */
export function perft(game: Game | SoloGame, position: Position | SoloPosition, plies: number): number {
  const { depth } = readSettings('perft', SETTINGS, { depth: plies });
  if (depth === 0) return 1;
  if (!('kernel' in game) || !game.kernel || position.turn() < 0) {
    return countLines(
      position,
      Array.from({ length: depth }, () => new Int32Array(game.moveRange)),
      depth,
    );
  }
  const memory = new KernelMemory();
  const rules = game.kernel(memory);
  rules.load(position as Position);
  const walk = memory.link<{ perft(list: number, depth: number): number }>(kernel, rules.functions);
  return walk.perft(memory.allocate(4 * game.moveRange * depth), depth);
}
