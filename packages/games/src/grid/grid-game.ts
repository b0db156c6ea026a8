import type {
  Evaluator,
  Game,
  KernelFunctions,
  KernelMemory,
  MoveJudge,
  Position,
  RulesKernel,
  Weights,
} from '@x/core';
import { tunable } from '../tunable';
import type { GridPosition } from './grid-position';
import { type Grid, type Layout, parseLayout } from './notation';
import weightsKernel from './weights-kernel.wasm';

/** Weights are whole numbers of this part of 1. Sums are then exact, and so the same in a kernel and its twin. */
const WEIGHT_GRAIN = 1024;

interface GridKernel extends Omit<KernelFunctions, 'candidates' | 'margin'> {
  /** The memory that a board of this many cells needs. */
  bytesNeeded(cellCount: number): number;
  /** `layout` is where the cells will be when `setUp` is called. */
  init(heap: number, layout: number, rows: number, cols: number, ...rules: number[]): void;
  setUp(mover: number): void;
  setStartingWeights?(address: number): void;
  /** Returns the move, and leaves the rest in the two globals. */
  findWin?(maxNodes: number, deadline: number): number;
  winPlies: WebAssembly.Global;
  threatNodes: WebAssembly.Global;
}

interface GridRules extends Omit<Game, 'start' | 'parse' | 'evaluator' | 'kernel'> {
  startCells: Uint8Array;
  create(grid: Grid, layout: Layout): GridPosition;
  /** Those of the hand-written evaluator. The kernel then exports `evaluateWith`, which takes their address. */
  weights?: Weights;
  moveJudge?(weights: Weights): MoveJudge;
  /** The kernel, and the arguments of its `init` past the board's size. An array is passed as an address. */
  compiled?: { kernel: string; rules?(): (number | ArrayBufferView)[] };
}

const storeWeights = (memory: KernelMemory, weights: Weights): number =>
  memory.store(Float64Array.from(Object.values(weights)));

function linkRules({ board, compiled, weights = {} }: GridRules, memory: KernelMemory): RulesKernel {
  const { kernel: code, rules } = compiled as NonNullable<GridRules['compiled']>;
  const kernel = memory.link<GridKernel>(code, { now: () => performance.now() });
  const { findWin } = kernel;
  const cellCount = board.coordinates.length;
  const layout = memory.allocate(cellCount);
  kernel.init(
    memory.allocate(kernel.bytesNeeded(cellCount)),
    layout,
    board.rows,
    board.cols,
    ...(rules?.() ?? []).map((rule) => (typeof rule === 'number' ? rule : memory.store(rule))),
  );
  kernel.setStartingWeights?.(storeWeights(memory, weights));
  return {
    functions: { candidates: kernel.moves, margin: kernel.result, ...kernel },
    load(position: Position) {
      memory.bytes.set(position.cells(), layout);
      kernel.setUp(position.turn());
    },
    forcedWin:
      findWin &&
      ((maxNodes, deadline) => ({
        move: findWin(maxNodes, deadline),
        plies: kernel.winPlies.value,
        nodes: kernel.threatNodes.value,
      })),
  };
}

function handWritten(
  { weights: starting = {}, compiled, moveJudge }: Pick<GridRules, 'weights' | 'compiled' | 'moveJudge'>,
  given: Weights,
): Evaluator {
  const weights = Object.fromEntries(
    Object.entries(given).map(([name, weight]) => [name, Math.round(weight * WEIGHT_GRAIN) / WEIGHT_GRAIN]),
  );
  const evaluator: Evaluator = {
    evaluate: (position) => (position as GridPosition).evaluate(weights),
    moveJudge: moveJudge?.(weights),
  };
  if (Object.keys(weights).every((name) => weights[name] === starting[name])) {
    evaluator.kernel = (rules) => rules.functions.evaluate;
  } else if (compiled) {
    evaluator.kernel = (rules, memory) => {
      // Rules hosted in JavaScript have no `evaluateWith`.
      if ('position' in rules) return () => evaluator.evaluate((rules.position as () => Position)());
      const bound = memory.link<{ useWeights(address: number): void; evaluate(): number }>(
        weightsKernel,
        rules.functions,
      );
      bound.useWeights(storeWeights(memory, weights));
      return bound.evaluate;
    };
  }
  return evaluator;
}

/** Completes a built-in game with its notation, its evaluator and its kernel. */
export function gridGame(rules: GridRules): Game {
  const { startCells, create, compiled, weights, moveJudge, ...game } = rules;
  const evaluatorWith = (given: Weights): Evaluator => handWritten({ weights, compiled, moveJudge }, given);
  return {
    ...game,
    start: () => create(game, { cells: startCells.slice(), mover: 0 }),
    parse: (text) => create(game, parseLayout(game, text)),
    evaluator: weights ? tunable(weights, evaluatorWith) : evaluatorWith({}),
    ...(compiled && { kernel: (memory: KernelMemory) => linkRules(rules, memory) }),
  };
}
