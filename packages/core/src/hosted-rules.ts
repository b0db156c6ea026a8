import type { Game, Position } from './game';
import type { KernelFunctions, KernelMemory, RulesKernel } from './kernel';

/** Rules in JavaScript behind the kernel interface, so that any game can use the learners' kernels. */
export function hostRules(game: Game, memory: KernelMemory): RulesKernel & { position(): Position } {
  return hostWithCells(game, memory, game.board.coordinates.length);
}

/** With no room for cells, `cells` must not be called, and a user's game is spared the inference of its board. */
export function hostWithCells(
  game: Game,
  memory: KernelMemory,
  cellCount: number,
): ReturnType<typeof hostRules> {
  const cellsAddress = memory.allocate(cellCount);
  const buffer = new Int32Array(game.moveRange);
  let position = game.start();
  let plies = 0;

  function copyMoves(count: number, out: number): number {
    const { words } = memory;
    for (let index = 0; index < count; index++) words[(out >> 2) + index] = buffer[index];
    return count;
  }

  const functions: KernelFunctions = {
    turn: () => position.turn(),
    moves: (out) => copyMoves(position.moves(buffer), out),
    candidates: (out) => copyMoves(position.candidates?.(buffer) ?? position.moves(buffer), out),
    play(move) {
      position.play(move);
      plies++;
    },
    undo() {
      position.undo();
      plies--;
    },
    restart() {
      for (; plies > 0; plies--) position.undo();
    },
    result: () => position.result(),
    margin: () => position.margin?.() ?? position.result(),
    movesLeft: () => position.movesLeft?.() ?? -1,
    cells() {
      memory.bytes.set(position.cells(), cellsAddress);
      return cellsAddress;
    },
    hash: () => position.hash?.() ?? -1,
    evaluate: () => game.evaluator?.evaluate(position) ?? 0,
  };

  return {
    functions,
    position: () => position,
    load(loaded) {
      position = loaded;
      plies = 0;
    },
  };
}
