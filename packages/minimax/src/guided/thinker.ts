import type { Game } from '@x/core';
import type { LinkedRules } from '../alpha-beta/link-rules';
import type { Thinker } from '../alpha-beta/thinker';
import { GuidedTree, type TreeOptions } from './tree';

/** Tree search guided by a learned value, within a budget of positions or time. */
export function treeThinker(game: Game, linked: LinkedRules, options: TreeOptions): Thinker {
  const tree = new GuidedTree(linked, game.moveRange, options);
  return (position, moves, maxNodes, deadline) => {
    linked.rules.load(position);
    tree.plant(moves, maxNodes === Infinity, maxNodes, deadline);
    while (!tree.isProven() && tree.grow());
    const { line, value } = tree.bestLine();
    // Back from an expected result to the evaluator's scale.
    const sum = Number.isFinite(value)
      ? value / Math.sqrt(Math.max(1 - value * value, Number.EPSILON))
      : value;
    return { move: line[0], value: sum, line, depth: line.length, nodes: tree.visited };
  };
}
