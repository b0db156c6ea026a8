import {
  type Agent,
  type Evaluator,
  type Game,
  InputError,
  OVER,
  type Position,
  type Random,
  readSettings,
} from '@x/core';
import {
  type Analysis,
  deadlineIn,
  type Plan,
  inForce,
  planFor,
  SEARCH_SETTINGS,
  type SearchBudget,
} from '../limits/budget';
import { beginnersChoice } from '../limits/levels';
import { createEngine, entriesIn } from './create-engine';
import { type Engine, isDecided, valueOf } from './engine';
import { KernelEngine } from './kernel-engine';
import { screenByThreats } from './screening';

export interface SearchOptions extends SearchBudget {
  /** The game's own by default. With `null` the search sees only results. */
  evaluator?: Evaluator | null;
  /** Lists the moves from most to least wanted, to settle ties. By default lots are drawn. */
  prefer?(position: Position): number[];
}

export interface SearchAgent extends Agent {
  analyse(position: Position, random?: Random): Analysis;
}

function deepen(
  engine: Engine,
  firstOrder: number[],
  plan: Plan,
  deadline: number,
  random?: Random,
): Analysis {
  let moves = firstOrder;
  let best: Analysis = { move: moves[0], value: 0, line: [moves[0]], depth: 0, nodes: 0 };
  for (let depth = 1; depth <= plan.maxDepth; depth++) {
    const maxNodes = depth <= plan.minDepth ? Infinity : plan.maxNodes;
    const scoreAll = plan.slip > 0 && depth === plan.maxDepth;
    const { scores, line, nodes, reachedHorizon } = engine.search({
      moves,
      depth,
      scoreAll,
      maxNodes,
      deadline,
    });
    const isFinished = scores.length === moves.length;
    // The last best move goes first, so even an unfinished pass can only improve on it.
    if (scores.length === 0) return { ...best, nodes };
    const chosen =
      scoreAll && random ? beginnersChoice(scores, isDecided, plan.slip, random) : moves.indexOf(line[0]);
    const move = moves[chosen];
    best = {
      move,
      value: valueOf(scores[chosen]),
      line: move === line[0] ? line : [move],
      depth: isFinished ? depth : depth - 1,
      nodes,
    };
    if (!isFinished || !reachedHorizon || isDecided(scores[chosen])) break;
    moves = [move, ...moves.filter((other) => other !== move)];
  }
  return best;
}

/** Alpha-beta with iterative deepening. It takes the quickest win and the longest defence. */
export function alphaBetaAgent(
  game: Game,
  { evaluator: given = game.evaluator, prefer, ...options }: SearchOptions = {},
): SearchAgent {
  const budget = readSettings('search', SEARCH_SETTINGS, options);
  const evaluator = given ?? undefined;
  const plan = planFor(budget);
  // A shallow search would leave a large table empty, and miss the cache in it.
  const engineOptions = {
    tableEntries: entriesIn(Math.min(budget.table, plan.maxDepth <= 4 ? 0.25 : Infinity)),
    solving: false,
  };
  const buffer = new Int32Array(game.moveRange);
  let engine: Engine | undefined;

  function rootMoves(position: Position, random?: Random): number[] {
    if (position.turn() === OVER) throw new InputError('the game is over, so there is no move to find');
    if (prefer) return prefer(position);
    const moves = Array.from(buffer.subarray(0, position.candidates?.(buffer) ?? position.moves(buffer)));
    random?.shuffle(moves);
    return moves;
  }

  function analyse(position: Position, random: Random | undefined, skipForced: boolean): Analysis {
    const deadline = deadlineIn(budget.ms);
    const moves = rootMoves(position, random);
    engine ??= createEngine(game, evaluator, engineOptions);
    const isForced = skipForced && moves.length === 1;
    const { win, ...screened } =
      position.forcedWin && plan.followsThreats && !isForced
        ? screenByThreats(engine, position, moves, plan.maxNodes, deadline)
        : { win: undefined, moves, nodes: 0 };
    if (win) return { move: win.move, value: Infinity, line: [win.move], depth: win.plies, nodes: win.nodes };
    engine.load(position);
    const rest = {
      ...plan,
      maxDepth: isForced ? 0 : plan.maxDepth,
      maxNodes: plan.maxNodes - screened.nodes,
    };
    const analysis = deepen(engine, screened.moves, rest, deadline, random);
    return { ...analysis, nodes: analysis.nodes + screened.nodes };
  }

  const agent: SearchAgent = {
    settings: inForce(budget),
    analyse: (position, random) => analyse(position, random, false),
    move: (position, random) => analyse(position, random, true).move,
  };
  const hasOnlyDepth = budget.depth !== undefined && (budget.nodes ?? budget.ms ?? prefer) === undefined;
  if (hasOnlyDepth && evaluator?.kernel) {
    agent.kernel = (rules, memory) =>
      new KernelEngine(game, evaluator, engineOptions, rules, memory).atDepth(plan.maxDepth);
  }
  return agent;
}
