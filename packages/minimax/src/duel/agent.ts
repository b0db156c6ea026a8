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
import { ENTRY_BYTES } from '../alpha-beta/constants';
import { entriesIn } from '../alpha-beta/engine';
import { fullWidthThinker } from '../alpha-beta/full-width';
import { KernelEngine } from '../alpha-beta/kernel-engine';
import { type LinkedRules, linkRules } from '../alpha-beta/link-rules';
import type { Thinker } from '../alpha-beta/thinker';
import type { treeThinker } from '../guided/thinker';
import {
  type Analysis,
  deadlineIn,
  inForce,
  planFor,
  SEARCH_SETTINGS,
  type SearchBudget,
} from '../limits/budget';
import { type SelectiveOptions, selectiveThinker } from '../selective/thinker';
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

/** How evoplay's other packages steer a selective search. */
interface Steering extends Pick<SelectiveOptions, 'margin' | 'pieces' | 'team'> {
  /** Takes the selective search's place under a budget of nodes or time. */
  thinker?: typeof treeThinker;
}

/** A table that a search leaves nearly empty only misses the cache. These are generous. */
const SHALLOW_MEGABYTES = 0.25;
const NODES_PER_MS = 4000;

/** Alpha-beta with iterative deepening. It takes the quickest win and the longest defence. */
export function alphaBetaAgent(game: Game, options: SearchOptions & Steering = {}): SearchAgent {
  const {
    evaluator: given = game.evaluator,
    prefer,
    margin,
    pieces,
    team,
    thinker: other,
    ...limits
  } = options;
  const budget = readSettings('search', SEARCH_SETTINGS, limits);
  const evaluator = given ?? undefined;
  const plan = planFor(budget);
  const fullWidth = {
    tableEntries: entriesIn(Math.min(budget.table, plan.maxDepth <= 4 ? SHALLOW_MEGABYTES : Infinity)),
    solving: false,
  };
  const buffer = new Int32Array(game.moveRange);
  let linked: LinkedRules | undefined;
  let think: Thinker | undefined;

  function createThinker(rules: LinkedRules): Thinker {
    if (!plan.isSelective || prefer) return fullWidthThinker(game, rules, plan, fullWidth);
    if (other && budget.level === undefined) return other(game, rules, { megabytes: budget.table, team });
    const nodes = Math.min(plan.maxNodes, NODES_PER_MS * (budget.ms ?? Infinity));
    const tableEntries = entriesIn(
      Math.min(budget.table, SHALLOW_MEGABYTES + (ENTRY_BYTES * nodes) / 2 ** 20),
    );
    return selectiveThinker(game, rules, { tableEntries, minDepth: plan.minDepth, margin, pieces, team });
  }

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
    if (skipForced && moves.length === 1)
      return { move: moves[0], value: 0, line: moves, depth: 0, nodes: 0 };
    linked ??= linkRules(game, evaluator);
    think ??= createThinker(linked);
    const { win, ...screened } =
      position.forcedWin && plan.followsThreats
        ? screenByThreats(linked.rules, position, moves, plan.maxNodes, deadline)
        : { win: undefined, moves, nodes: 0 };
    if (win) return { move: win.move, value: Infinity, line: [win.move], depth: win.plies, nodes: win.nodes };
    const analysis = think(position, screened.moves, plan.maxNodes - screened.nodes, deadline, random);
    return { ...analysis, nodes: analysis.nodes + screened.nodes };
  }

  const agent: SearchAgent = {
    settings: inForce(budget),
    analyse: (position, random) => analyse(position, random, false),
    move: (position, random) => analyse(position, random, true).move,
  };
  const hasOnlyDepth = budget.depth !== undefined && (budget.nodes ?? budget.ms ?? prefer) === undefined;
  if (hasOnlyDepth && evaluator?.kernel) {
    agent.kernel = (rules, memory) => {
      const evaluate = evaluator.kernel?.(rules, memory) as () => number;
      const untimed = { rules, memory, evaluate, nodesPerReading: 2 ** 30 };
      return new KernelEngine(game, fullWidth, untimed).atDepth(plan.maxDepth);
    };
  }
  return agent;
}
