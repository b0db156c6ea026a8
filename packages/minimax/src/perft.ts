import {
  type Game,
  type GeneralGame,
  type GeneralPosition,
  InputError,
  KernelMemory,
  Outcomes,
  type Position,
  readSettings,
  setting,
  type SoloGame,
  type SoloPosition,
} from '@x/core';
import kernel from './mcts/walk-kernel.wasm';

const SETTINGS = { depth: setting.integer(1, 0, 64, 'Plies') };
const MAX_OUTCOMES = 1e6;

function countLines(position: Position, lists: Int32Array[], depth: number): number {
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

/** Every answer that `random` can give starts a line of its own. */
function countRolledLines(position: GeneralPosition, lists: Int32Array[], depth: number): number {
  if (depth === 0) return 1;
  const [list, outcomes] = [lists[depth - 1], new Outcomes(MAX_OUTCOMES)];
  let lines = 0;
  for (const move of list.subarray(0, position.moves(list))) {
    outcomes.restart();
    do {
      position.play(move, outcomes);
      if (outcomes.isListable) lines += countRolledLines(position, lists, depth - 1);
      position.undo();
    } while (outcomes.next());
    if (!outcomes.isListable)
      throw new InputError('perft cannot count: a move calls random.float, or has over a million outcomes');
  }
  return lines;
}

/** Counts the lines of exactly `plies` moves, which checks rules against published counts. */
export function perft(
  game: Game | GeneralGame | SoloGame,
  position: GeneralPosition | SoloPosition,
  plies: number,
): number {
  const { depth } = readSettings('perft', SETTINGS, { depth: plies });
  if (depth === 0) return 1;
  if (!('kernel' in game) || !game.kernel || position.turn() < 0) {
    const lists = Array.from({ length: depth }, () => new Int32Array(game.moveRange));
    return 'hasChance' in game && game.hasChance
      ? countRolledLines(position, lists, depth)
      : countLines(position as Position, lists, depth);
  }
  const memory = new KernelMemory();
  const rules = game.kernel(memory);
  rules.load(position as Position);
  const walk = memory.link<{ perft(list: number, depth: number): number }>(kernel, rules.functions);
  return walk.perft(memory.allocate(4 * game.moveRange * depth), depth);
}
