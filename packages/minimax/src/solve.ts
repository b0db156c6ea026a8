import {
  type Game,
  type GeneralGame,
  type GeneralPosition,
  InputError,
  isDuel,
  legalMoves,
  OVER,
  type Position,
  readSettings,
  setting,
  type SettingValues,
  signOf,
} from '@x/core';
import { MAX_DEPTH } from './alpha-beta/constants';
import { entriesIn } from './alpha-beta/engine';
import { KernelEngine } from './alpha-beta/kernel-engine';
import { linkRules } from './alpha-beta/link-rules';
import { solveGraph } from './general/solve';
import { BUDGET_SETTINGS, deadlineIn } from './limits/budget';
import { boundedSolver } from './selective/solve';

const SETTINGS = {
  nodes: BUDGET_SETTINGS.nodes,
  ms: BUDGET_SETTINGS.ms,
  table: setting.real(64, 0.001, 1024, 'Megabytes of transposition table, at most'),
};

export interface Solution {
  /** For the side to move: the final margin where the game has one, else 1, 0 or -1. */
  value: number;
  /** With chance or other than two seats: each seat's share of the wins, or a lone seat's mean score. `value` is then the mover's. */
  values?: number[];
  /** `null` when the game is over. */
  move: number | null;
  nodes: number;
}

interface SolveOptions {
  nodes?: number;
  ms?: number;
  table?: number;
}

/** Short wins are common and cheap, so depths rise one by one at first. A margin needs the very end. */
function* depthsFor(position: Position, limit: number): Generator<number> {
  if (!position.margin) for (let depth = 1; depth < limit; depth += depth < 16 ? 1 : depth >> 1) yield depth;
  yield limit;
}

const finalValue = (position: Position): number =>
  (signOf(position.nextSide?.() ?? 0) * (position.margin?.() ?? position.result())) | 0;

/** Exact values. Play that reaches the game's ply limit is drawn. Throws when the budget runs out first. */
export function createSolver(
  game: GeneralGame,
  options: SolveOptions = {},
): (position: GeneralPosition) => Solution {
  const budget = readSettings('solve', SETTINGS, options);
  return isDuel(game)
    ? (duelSolver(game, budget) as (position: GeneralPosition) => Solution)
    : (position) => solveGraph(game, position, budget.nodes, deadlineIn(budget.ms));
}

function duelSolver(game: Game, budget: SettingValues<typeof SETTINGS>): (position: Position) => Solution {
  const solve = (game.start().movesLeft ? boundedSolver : deepeningSolver)(game, entriesIn(budget.table));
  return (position) => {
    if (position.turn() === OVER) return { value: finalValue(position), move: null, nodes: 0 };
    const { value, move, nodes } = solve(position, budget.nodes ?? Infinity, deadlineIn(budget.ms));
    if (value === undefined) throw new InputError(`not solved within the budget, after ${nodes} positions`);
    return { value, move, nodes };
  };
}

/** For a game that may go round in circles. */
function deepeningSolver(game: Game, tableEntries: number): ReturnType<typeof boundedSolver> {
  const engine = new KernelEngine(game, { tableEntries, solving: true }, linkRules(game, game.evaluator));

  return (position, maxNodes, deadline) => {
    let moves = byPromise(game, position);
    let solution!: Solution & { move: number };
    engine.load(position);
    for (const depth of depthsFor(position, Math.min(game.plyLimit, MAX_DEPTH))) {
      const { scores, line, nodes, reachedHorizon } = engine.search({ moves, depth, maxNodes, deadline });
      const value = scores[moves.indexOf(line[0])];
      const foundWin = value === 1 && !position.margin;
      if (scores.length < moves.length && !foundWin) return { move: moves[0], nodes };
      // When all moves lose, the one that held out until this pass is first, and so is chosen.
      solution = { value, move: line[0], nodes };
      if (value !== 0 || !reachedHorizon) break;
      moves = [line[0], ...moves.filter((move) => move !== line[0])];
    }
    return solution;
  };
}

function byPromise(game: Game, position: Position): number[] {
  const sign = signOf(position.turn());
  const promise = new Map<number, number>();
  for (const move of legalMoves(game, position)) {
    position.play(move);
    promise.set(
      move,
      position.turn() === OVER
        ? 1e9 * sign * position.result()
        : sign * (game.evaluator?.evaluate(position) ?? 0),
    );
    position.undo();
  }
  return [...promise].sort((a, b) => b[1] - a[1]).map(([move]) => move);
}
