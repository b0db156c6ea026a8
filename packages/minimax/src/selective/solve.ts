import { type Game, legalMoves, type Position } from '@x/core';
import { isDecided } from '../alpha-beta/engine';
import { linkRules } from '../alpha-beta/link-rules';
import { Deepening } from './deepening';
import { SelectiveEngine } from './engine';

/** A search this deep goes first. It orders the moves, and finds short wins, which are common and cheap. */
const SCOUTING_DEPTH = 10;
const LONGEST_STRIDE = 4;

/** With no `value` if the budget ran out. */
type Attempt = { value?: number; move: number; nodes: number };

/** Exact values in a game that says how many moves are left. Each search asks whether one margin can be reached. */
export function boundedSolver(
  game: Game,
  tableEntries: number,
): (position: Position, maxNodes: number, deadline: number) => Attempt {
  const linked = linkRules(game, game.evaluator);
  const { kernel } = new SelectiveEngine(game, linked, {
    tableEntries,
    triesEveryMove: true,
  });

  return (position, maxNodes, deadline) => {
    linked.rules.load(position);
    kernel.reset(false);
    kernel.limit(maxNodes, deadline);
    const scout = new Deepening(kernel, legalMoves(game, position));
    const depth = Math.min(SCOUTING_DEPTH, (position.movesLeft?.() ?? 0) / (position.margin ? 3 : 1));
    while (scout.depth < depth && !scout.isSettled && scout.deepen(1));

    let [move] = scout.moves;
    let [lower, upper] = position.margin ? [-Infinity, Infinity] : [-1, 1];
    if (!position.margin && isDecided(scout.score)) lower = upper = Math.sign(scout.score);
    for (let goal = 0, stride = 0; lower < upper; stride = Math.min(stride + 2, LONGEST_STRIDE)) {
      const bound = kernel.boundMargin(goal, move);
      if (kernel.stopped.value) return { move, nodes: kernel.nodes.value };
      if (bound >= goal) [lower, move] = [bound, kernel.provenMove.value];
      else upper = bound;
      if (upper === Infinity) goal = lower + 1 + stride;
      else goal = lower === -Infinity ? upper - stride : Math.floor((lower + upper) / 2) + 1;
    }
    return { value: lower, move, nodes: kernel.nodes.value };
  };
}
