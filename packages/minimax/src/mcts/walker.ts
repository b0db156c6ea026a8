import { type Game, KernelMemory, OVER, type Position, Random } from '@x/core';
import kernel from './walk-kernel.wasm';

/** A position that Monte Carlo search walks down from its root, again and again. */
export interface Walker {
  load(position: Position): void;
  turn(): number;
  /** Valid until the next call. */
  moves(): Int32Array;
  play(move: number): void;
  result(): number;
  /** The result of random play, or NaN if the deadline came first. */
  playOut(seed: number, deadline: number): number;
  backToRoot(): void;
}

/** Users' rules can be so slow that one playout outlasts the budget. */
const PLIES_PER_CLOCK_READING = 16;

function plainWalker(game: Game): Walker {
  const list = new Int32Array(game.moveRange);
  let position: Position;
  let plies = 0;
  function play(move: number): void {
    position.play(move);
    plies++;
  }
  return {
    load(loaded) {
      position = loaded;
      plies = 0;
    },
    turn: () => position.turn(),
    moves: () => list.subarray(0, position.moves(list)),
    play,
    result: () => position.result(),
    playOut(seed, deadline) {
      const random = new Random(seed);
      for (let ply = 1; ply <= game.plyLimit && position.turn() !== OVER; ply++) {
        if (ply % PLIES_PER_CLOCK_READING === 0 && performance.now() >= deadline) return NaN;
        if (position.playAny) position.playAny(random);
        else position.play(list[random.below(position.moves(list))]);
        plies++;
      }
      return position.turn() === OVER ? position.result() : 0;
    },
    backToRoot() {
      for (; plies > 0; plies--) position.undo();
    },
  };
}

export function createWalker(game: Game): Walker {
  if (!game.kernel) return plainWalker(game);
  const memory = new KernelMemory();
  const { load, functions } = game.kernel(memory);
  const walk = memory.link<{ playOut(list: number, plyLimit: number, seed: number): number }>(
    kernel,
    functions,
  );
  const list = memory.allocate(4 * game.moveRange);
  return {
    load,
    turn: functions.turn,
    moves: () => memory.words.subarray(list / 4, list / 4 + functions.moves(list)),
    play: functions.play,
    result: functions.result,
    playOut: (seed) => walk.playOut(list, game.plyLimit, seed),
    backToRoot: functions.restart,
  };
}
