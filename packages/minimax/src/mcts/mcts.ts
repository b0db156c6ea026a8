import {
  type Agent,
  type Game,
  InputError,
  OVER,
  type Position,
  type Random,
  readSettings,
  setting,
} from '@x/core';
import { BUDGET_SETTINGS, deadlineIn, DEFAULT_LEVEL } from '../budget';
import { Tree } from './tree';
import { createWalker, type Walker } from './walker';

const SETTINGS = {
  ...BUDGET_SETTINGS,
  exploration: setting.real(1.2, 0, 100, "UCB1's weight on uncertainty, for results from -1 to 1"),
};
const PLAYOUTS_BY_LEVEL = [8, 24, 64, 160, 400, 1000, 2500, 6400, 16_000, 40_000];
/** Visit counts are 32-bit. */
const MAX_PLAYOUTS = 2 ** 31 - 2;

export interface MctsOptions {
  /** Playouts. */
  nodes?: number;
  ms?: number;
  level?: number;
  exploration?: number;
}

export interface MctsAgent extends Agent {
  /** `value` is the move's mean result for the side to move. */
  analyse(position: Position, random: Random): { move: number; value: number; playouts: number };
}

/** Selects a leaf, expands it on its second visit, plays out and records. False if time ran out first. */
function simulate(
  tree: Tree,
  walker: Walker,
  exploration: number,
  random: Random,
  deadline: number,
): boolean {
  const path = [0];
  let node = 0;
  while (!tree.isProven(node)) {
    if (tree.childCount[node] === 0 && tree.visits[node] > 0)
      tree.expand(node, walker.turn(), walker.moves(), random);
    if (tree.childCount[node] === 0) break;
    node = tree.select(node, exploration);
    path.push(node);
    walker.play(tree.move[node]);
    if (walker.turn() === OVER) tree.prove(node, walker.result());
  }
  const result = tree.isProven(node) ? tree.provenResult(node) : walker.playOut(random.bits(), deadline);
  walker.backToRoot();
  if (Number.isNaN(result)) return false;
  for (let index = path.length - 1; index >= 0; index--) {
    tree.record(path[index], result);
    if (index > 0 && tree.isProven(path[index])) tree.proveFromChildren(path[index - 1]);
  }
  return true;
}

/** Monte Carlo tree search with random playouts and proven results. It needs nothing but the rules. */
export function mctsAgent(game: Game, options: MctsOptions = {}): MctsAgent {
  const { nodes, ms, level, exploration } = readSettings('mcts', SETTINGS, options);
  if (level !== undefined && nodes !== undefined) throw new InputError('mcts: level cannot go with nodes');
  const onlyTimed = ms !== undefined && level === undefined;
  const maxPlayouts = Math.min(
    nodes ?? (onlyTimed ? Infinity : PLAYOUTS_BY_LEVEL[(level ?? DEFAULT_LEVEL) - 1]),
    MAX_PLAYOUTS,
  );
  const walker = createWalker(game);
  const tree = new Tree();

  function analyse(
    position: Position,
    random: Random,
    skipForced: boolean,
  ): ReturnType<MctsAgent['analyse']> {
    const deadline = deadlineIn(ms);
    if (position.turn() === OVER) throw new InputError('the game is over, so there is no move to find');
    walker.load(position);
    tree.clear();
    tree.expand(0, walker.turn(), walker.moves(), random);
    const limit = skipForced && tree.childCount[0] === 1 ? 0 : maxPlayouts;
    let playouts = 0;
    while (playouts < limit && !tree.isProven(0) && performance.now() < deadline) {
      if (simulate(tree, walker, exploration, random, deadline)) playouts++;
    }
    return { ...tree.bestChild(), playouts };
  }

  return {
    analyse: (position, random) => analyse(position, random, false),
    move: (position, random) => analyse(position, random, true).move,
  };
}
