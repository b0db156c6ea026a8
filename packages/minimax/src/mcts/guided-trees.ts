import type { Evaluator, Game, Position, Random } from '@x/core';
import { linkRules } from '../alpha-beta/link-rules';
import { GuidedTree, type TreeOptions } from '../guided/tree';
import type { Growth } from './growth';

/** Searches in which an evaluator stands in for the playouts. With `keeps`, each builds on the last. */
export function guidedTrees(
  game: Game,
  evaluator: Evaluator,
  options: TreeOptions,
  keeps: boolean,
): (position: Position, random: Random, deadline: number) => Growth {
  const linked = linkRules(game, evaluator);
  const tree = new GuidedTree(linked, game.moveRange, options);
  const buffer = new Int32Array(game.moveRange);
  return (position, random, deadline) => {
    const moves = Array.from(buffer.subarray(0, position.candidates?.(buffer) ?? position.moves(buffer)));
    random.shuffle(moves);
    linked.rules.load(position);
    tree.plant(moves, keeps, Infinity, deadline);
    let isSpent = false;
    return {
      isForced: () => moves.length === 1,
      isProven: () => isSpent || tree.isProven(),
      simulate: () => !(isSpent = !tree.grow()),
      best() {
        const { line, value } = tree.bestLine();
        return { move: line[0], value: Math.max(-1, Math.min(1, value)) };
      },
    };
  };
}
