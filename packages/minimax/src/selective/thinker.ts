import type { Game } from '@x/core';
import { isDecided, valueOf } from '../alpha-beta/engine';
import type { LinkedRules } from '../alpha-beta/link-rules';
import type { Thinker } from '../alpha-beta/thinker';
import { USES_MEMORY, USES_SOLVER } from './constants';
import { Deepening } from './deepening';
import { SelectiveEngine, type SelectiveKernel, type SelectiveSetup } from './engine';
import { ALL_PIECES } from './pieces';

/** Of a move's budget: when the solver may take over, and when it must give up. */
const SOLVER_STARTS = 0.2;
const SOLVER_ENDS = 0.8;
/** The solver gets about this many times as far as the search did before it. */
const SOLVER_REACH = 1.75;

export interface SelectiveOptions extends SelectiveSetup {
  /** Searched in full, whatever the node limit. */
  minDepth: number;
  /** Scales the margins of the cut-offs. */
  margin?: number;
}

/** A move that wins or else draws, and its value; or a value alone for a loss. Nothing if the budget ends first. */
function solveResult(kernel: SelectiveKernel, first: number): { move?: number; value: number } | undefined {
  for (let goal = 1; goal >= 0; goal--) {
    const bound = kernel.boundMargin(goal, first);
    if (kernel.stopped.value) return undefined;
    if (bound >= goal) return { move: kernel.provenMove.value, value: goal && Infinity };
    if (bound < 0) break;
  }
  return { value: -Infinity };
}

/** Alpha-beta that follows the lines that matter, and hands over to the solver when the end comes within reach. */
export function selectiveThinker(game: Game, linked: LinkedRules, options: SelectiveOptions): Thinker {
  const { minDepth, margin = 1, pieces = ALL_PIECES, team } = options;
  const engine = new SelectiveEngine(game, linked, options);
  const { kernel } = engine;

  return (position, moves, maxNodes, deadline) => {
    const started = performance.now();
    const root = new Deepening(kernel, moves, team?.place);
    const allow = (share: number): void =>
      kernel.limit(share * maxNodes, started + share * (deadline - started));
    function deepenWithin(share: number): void {
      allow(share);
      while (!root.isSettled && root.deepen(margin));
    }

    linked.rules.load(position);
    // Only a budget of time may depend on what was searched before.
    kernel.reset(maxNodes === Infinity && (pieces & USES_MEMORY) > 0);
    kernel.limit(Infinity, deadline);
    while (root.depth < minDepth && !root.isSettled && root.deepen(Infinity));

    const left = position.movesLeft?.() ?? Infinity;
    let solved: ReturnType<typeof solveResult>;
    if (left < Infinity && pieces & USES_SOLVER) {
      deepenWithin(SOLVER_STARTS);
      if (!root.isSettled && !isDecided(root.score) && left <= SOLVER_REACH * root.depth) {
        allow(SOLVER_ENDS);
        solved = solveResult(kernel, moves[(team?.place ?? 0) % moves.length]);
      }
    }
    // In a lost game, the search still looks for the defence that is hardest to answer.
    if (solved?.move === undefined) deepenWithin(1);
    const plies = isDecided(root.score) ? Infinity : Math.max(1, root.depth);
    const line = solved?.move === undefined ? engine.lineFrom(moves[0], plies) : [solved.move];
    return {
      move: line[0],
      value: solved?.value ?? valueOf(root.score),
      line,
      depth: Math.max(root.depth, solved ? left : 0),
      nodes: kernel.nodes.value,
    };
  };
}
