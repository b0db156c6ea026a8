import type { Evaluator, Game, KernelFunctions, KernelMemory, Position, RulesKernel } from '@x/core';
import type { GridPosition } from './grid-position';
import { type Grid, type Layout, parseLayout } from './notation';

interface GridKernel extends Omit<KernelFunctions, 'candidates' | 'margin'> {
  /** The memory that a board of this many cells needs. */
  bytesNeeded(cellCount: number): number;
  /** `layout` is where the cells will be when `setUp` is called. */
  init(heap: number, layout: number, rows: number, cols: number, ...rules: number[]): void;
  setUp(mover: number): void;
}

interface GridRules extends Omit<Game, 'start' | 'parse' | 'evaluator' | 'kernel'> {
  startCells: Uint8Array;
  create(grid: Grid, layout: Layout): GridPosition;
  /** The kernel, and the arguments of its `init` past the board's size. */
  compiled?: { kernel: string; rules?: number[] };
}

const handWritten: Evaluator = {
  evaluate: (position) => (position as GridPosition).evaluate(),
  kernel: (rules) => rules.functions.evaluate,
};

function linkRules(
  { board }: Grid,
  compiled: NonNullable<GridRules['compiled']>,
  memory: KernelMemory,
): RulesKernel {
  const kernel = memory.link<GridKernel>(compiled.kernel);
  const cellCount = board.coordinates.length;
  const layout = memory.allocate(cellCount);
  kernel.init(
    memory.allocate(kernel.bytesNeeded(cellCount)),
    layout,
    board.rows,
    board.cols,
    ...(compiled.rules ?? []),
  );
  return {
    functions: { candidates: kernel.moves, margin: kernel.result, ...kernel },
    load(position: Position) {
      memory.bytes.set(position.cells(), layout);
      kernel.setUp(position.turn());
    },
  };
}

/** Completes a built-in game with its notation, its evaluator and its kernel. */
export function gridGame({ startCells, create, compiled, ...game }: GridRules): Game {
  return {
    ...game,
    start: () => create(game, { cells: startCells.slice(), mover: 0 }),
    parse: (text) => create(game, parseLayout(game, text)),
    evaluator: handWritten,
    ...(compiled && { kernel: (memory: KernelMemory) => linkRules(game, compiled, memory) }),
  };
}
