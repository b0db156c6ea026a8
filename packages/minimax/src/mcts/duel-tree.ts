import { type Game, OVER, type Position, type Random } from '@x/core';
import type { Growth } from './growth';
import { Tree } from './tree';
import { createWalker, type Walker } from './walker';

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

/** Searches for two players and no chance, which share one tree's memory and play out in a kernel. */
export function duelTrees(
  game: Game,
  exploration: number,
  megabytes: number,
): (position: Position, random: Random) => Growth {
  const walker = createWalker(game);
  const tree = new Tree(megabytes);
  return (position, random) => {
    walker.load(position);
    tree.clear();
    tree.expand(0, walker.turn(), walker.moves(), random);
    return {
      isForced: () => tree.childCount[0] === 1,
      isProven: () => tree.isProven(0),
      simulate: (deadline) => simulate(tree, walker, exploration, random, deadline),
      best: () => tree.bestChild(),
    };
  };
}
