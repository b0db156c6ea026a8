import {
  type Forecaster,
  type GeneralAgent,
  type GeneralEvaluator,
  type GeneralGame,
  type GeneralPosition,
  InputError,
  OVER,
  Random,
  readSettings,
} from '@x/core';
import {
  type Analysis,
  deadlineIn,
  inForce,
  planFor,
  SEARCH_SETTINGS,
  type SearchBudget,
} from '../limits/budget';
import { beginnersChoice } from '../limits/levels';
import { Expectimax, TIE } from './expectimax';
import { forecasterFor } from './forecasts';

/** Chance makes a level's depth cost anything at all, so past the first ply even the low ones count nodes. */
const NODES_OF_LOW_LEVELS = 1200;

export interface GeneralSearchOptions extends SearchBudget {
  /** The game's own by default. With `null` the search sees only results. */
  evaluator?: GeneralEvaluator | null;
  /** Takes the evaluator's place. */
  forecaster?: Forecaster;
}

export interface GeneralSearchAgent extends GeneralAgent {
  analyse(position: GeneralPosition, random?: Random): Analysis;
}

/** The payoffs of each move in turn, until the budget runs out. Only the best need be exact. */
function searchPass(
  engine: Expectimax,
  seats: number,
  mover: number,
  { moves, depth, scoreAll }: { moves: number[]; depth: number; scoreAll: boolean },
): { found: number[][]; best: number } {
  const [found, out]: [number[][], Float64Array] = [[], new Float64Array(seats)];
  let best = 0;
  engine.reachedHorizon = false;
  for (const [index, move] of moves.entries()) {
    const toBeat = found[best]?.[mover] ?? -Infinity;
    engine.tryMove(move, depth, 0, scoreAll ? -Infinity : toBeat + TIE, Infinity, out);
    if (engine.isStopped) break;
    found.push([...out]);
    if (out[mover] > toBeat + 2 * TIE) best = index;
  }
  return { found, best };
}

/** Expectimax with iterative deepening, for any seats and chance. Depth counts the seats' moves alone. */
export function expectimaxAgent(
  game: GeneralGame,
  { evaluator = game.evaluator, forecaster, ...options }: GeneralSearchOptions = {},
): GeneralSearchAgent {
  const budget = readSettings('search', SEARCH_SETTINGS, options);
  const plan = planFor(budget);
  const isLevel = plan.minDepth > 0;
  const seats = game.sides.length;
  const buffer = new Int32Array(game.moveRange);
  const limits = { random: new Random(0), deadline: Infinity };
  const isDecided = (payoff: number): boolean => seats > 1 && (payoff >= 1 - TIE || payoff <= TIE);
  let engine: Expectimax | undefined;

  function analyse(position: GeneralPosition, random: Random | undefined, skipForced: boolean): Analysis {
    limits.deadline = deadlineIn(budget.ms);
    const mover = position.turn();
    if (mover === OVER) throw new InputError('the game is over, so there is no move to find');
    let moves = Array.from(buffer.subarray(0, position.candidates?.(buffer) ?? position.moves(buffer)));
    random?.shuffle(moves);
    limits.random.state = random?.bits() ?? 0;
    engine ??= new Expectimax(
      game,
      forecaster ?? forecasterFor(game, evaluator ?? undefined, limits),
      budget.table,
    );
    engine.load(position, limits.deadline, limits.random.bits() >> 1);

    let chosen = { move: moves[0], values: game.sides.map(() => (seats > 1 ? 1 / seats : 0)), depth: 0 };
    for (let depth = 1; depth <= plan.maxDepth && !(skipForced && moves.length === 1); depth++) {
      engine.maxNodes = !isLevel
        ? plan.maxNodes
        : depth > 1
          ? plan.maxNodes || NODES_OF_LOW_LEVELS
          : Infinity;
      const { found, best } = searchPass(engine, seats, mover, { moves, depth, scoreAll: plan.slip > 0 });
      // The last best move goes first, so even an unfinished pass can only improve on it.
      if (found.length === 0 || (engine.isStopped && plan.slip > 0 && depth > 1)) break;
      const scores = found.map((payoffs) => payoffs[mover]);
      const index = plan.slip > 0 && random ? beginnersChoice(scores, isDecided, plan.slip, random) : best;
      chosen = { move: moves[index], values: found[index], depth: engine.isStopped ? depth - 1 : depth };
      if (engine.isStopped || !engine.reachedHorizon || isDecided(scores[best])) break;
      moves = [moves[best], ...moves.toSpliced(best, 1)];
    }
    return { ...chosen, value: chosen.values[mover], line: [chosen.move], nodes: engine.nodes };
  }

  return {
    settings: inForce(budget),
    analyse: (position, random) => analyse(position, random, false),
    move: (position, random) => analyse(position, random, true).move,
  };
}
