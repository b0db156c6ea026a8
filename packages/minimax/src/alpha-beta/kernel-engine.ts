import type { Game, KernelMemory, Position, RulesKernel, SearchFunctions } from '@x/core';
import { MAX_PLIES } from '../limits/budget';
import { INFINITE, ENTRY_BYTES, MAX_DEPTH } from './constants';
import type { EngineOptions, Pass, PassResult } from './engine';
import kernel from './kernel.wasm';
import type { LinkedRules } from './link-rules';

interface SearchKernel extends SearchFunctions {
  nodes: WebAssembly.Global;
  reachedHorizon: WebAssembly.Global;
  lines: WebAssembly.Global;
  bytesNeeded(moveRange: number, maxDepth: number): number;
  init(
    heap: number,
    moveRange: number,
    table: number,
    tableEntries: number,
    solving: boolean,
    nodesPerReading: number,
  ): void;
  reset(): void;
  search(
    root: number,
    count: number,
    depth: number,
    scoreAll: boolean,
    ceiling: number,
    maxNodes: number,
    deadline: number,
  ): number;
  fixDepth(root: number, depth: number): void;
}

/** Principal-variation search to one depth. */
export class KernelEngine {
  private readonly kernel: SearchKernel;
  private readonly rules: RulesKernel;
  private readonly memory: KernelMemory;
  private readonly root: number;
  private ceiling = INFINITE;

  constructor(
    game: Game,
    private readonly options: EngineOptions,
    { rules, memory, evaluate, nodesPerReading }: LinkedRules,
  ) {
    [this.rules, this.memory] = [rules, memory];
    this.kernel = memory.link(kernel, { ...rules.functions, evaluate, now: () => performance.now() });
    this.root = memory.allocate(8 * game.moveRange);
    const heap = memory.allocate(
      this.kernel.bytesNeeded(game.moveRange, options.solving ? MAX_DEPTH : MAX_PLIES),
    );
    const table = memory.allocate(ENTRY_BYTES * options.tableEntries);
    this.kernel.init(heap, game.moveRange, table, options.tableEntries, options.solving, nodesPerReading);
  }

  /** Forgets every earlier search. */
  load(position: Position): void {
    this.rules.load(position);
    this.kernel.reset();
    this.ceiling = this.options.solving && !position.margin ? 1 : INFINITE;
  }

  search({ moves, depth, scoreAll = false, maxNodes, deadline }: Pass): PassResult {
    const { kernel, root } = this;
    const { words } = this.memory;
    words.set(moves, root / 4);
    const scored = kernel.search(root, moves.length, depth, scoreAll, this.ceiling, maxNodes, deadline);
    const read = (start: number, count: number): number[] => Array.from(words.subarray(start, start + count));
    const line = kernel.lines.value / 4;
    return {
      scores: read(root / 4 + moves.length, scored),
      line: read(line + 1, words[line]),
      nodes: kernel.nodes.value,
      reachedHorizon: kernel.reachedHorizon.value === 1,
    };
  }

  /** Whole searches to `depth`, for another kernel to call. */
  atDepth(depth: number): SearchFunctions {
    this.kernel.fixDepth(this.root, depth);
    return { bestMove: this.kernel.bestMove, bestValue: this.kernel.bestValue };
  }
}
