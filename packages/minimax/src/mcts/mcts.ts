import {
  type Agent,
  type Evaluator,
  type GeneralAgent,
  type GeneralGame,
  type GeneralPosition,
  InputError,
  isDuel,
  OVER,
  type Position,
  type Random,
  readSettings,
  setting,
} from '@x/core';
import { EXPLORATION } from '../guided/tree';
import { BUDGET_SETTINGS, deadlineIn, DEFAULT_LEVEL, inForce } from '../limits/budget';
import { duelTrees } from './duel-tree';
import { GeneralTree } from './general-tree';
import type { Growth } from './growth';
import { guidedTrees } from './guided-trees';

const SETTINGS = {
  ...BUDGET_SETTINGS,
  table: setting.real(20, 0.25, 1024, 'Megabytes of tree, for two players without chance'),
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
  /** Megabytes of tree, for two players without chance. */
  table?: number;
  /**
   * For two players without chance: values each new position in place of a playout. Its values must be sums that
   * `x / sqrt(1 + x²)` turns into expected results, as those of `@x/feature-td` are.
   */
  evaluator?: Evaluator;
}

export interface MctsAgent extends Agent {
  /** `value` is the move's mean result for the side to move. */
  analyse(position: Position, random: Random): { move: number; value: number; playouts: number };
}

export interface GeneralMctsAgent extends GeneralAgent {
  /** With chance or other than two seats, `value` is the mover's payoff and `values` has every seat's. */
  analyse(
    position: GeneralPosition,
    random: Random,
  ): ReturnType<MctsAgent['analyse']> & { values?: number[] };
}

/** Monte Carlo tree search with random playouts and proven results. It needs nothing but the rules, and can be guided by an evaluator. */
export function mctsAgent(game: GeneralGame, { evaluator, ...options }: MctsOptions = {}): GeneralMctsAgent {
  const settings = readSettings('mcts', SETTINGS, {
    ...options,
    exploration: options.exploration ?? (evaluator && EXPLORATION),
  });
  const { nodes, ms, level, exploration, table } = settings;
  if (level !== undefined && nodes !== undefined) throw new InputError('mcts: level cannot go with nodes');
  const onlyTimed = ms !== undefined && level === undefined;
  const maxPlayouts = Math.min(
    nodes ?? (onlyTimed ? Infinity : PLAYOUTS_BY_LEVEL[(level ?? DEFAULT_LEVEL) - 1]),
    MAX_PLAYOUTS,
  );
  const plant = planter();

  function planter(): (position: Position, random: Random, deadline: number) => Growth {
    if (isDuel(game))
      return evaluator
        ? guidedTrees(game, evaluator, { megabytes: table, exploration }, maxPlayouts === MAX_PLAYOUTS)
        : duelTrees(game, exploration, table);
    if (evaluator) throw new InputError('mcts: an evaluator needs two players and no chance');
    return (position, random) => new GeneralTree(game, position, exploration, random);
  }

  function analyse(
    position: GeneralPosition,
    random: Random,
    skipForced: boolean,
  ): ReturnType<MctsAgent['analyse']> {
    const deadline = deadlineIn(ms);
    if (position.turn() === OVER) throw new InputError('the game is over, so there is no move to find');
    const tree = plant(position as Position, random, deadline);
    const limit = skipForced && tree.isForced() ? 0 : maxPlayouts;
    let playouts = 0;
    while (playouts < limit && !tree.isProven() && performance.now() < deadline) {
      if (tree.simulate(deadline)) playouts++;
    }
    return { ...tree.best(), playouts };
  }

  return {
    settings: inForce(settings),
    analyse: (position, random) => analyse(position, random, false),
    move: (position, random) => analyse(position, random, true).move,
  };
}
