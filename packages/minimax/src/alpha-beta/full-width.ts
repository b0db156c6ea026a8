import type { Game, Random } from '@x/core';
import type { Analysis, Plan } from '../limits/budget';
import { beginnersChoice } from '../limits/levels';
import { type EngineOptions, isDecided, valueOf } from './engine';
import { KernelEngine } from './kernel-engine';
import type { LinkedRules } from './link-rules';
import type { Thinker } from './thinker';

function deepen(
  engine: KernelEngine,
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

/** Gives exactly minimax's value at each depth. */
export function fullWidthThinker(
  game: Game,
  linked: LinkedRules,
  plan: Plan,
  options: EngineOptions,
): Thinker {
  const engine = new KernelEngine(game, options, linked);
  return (position, moves, maxNodes, deadline, random) => {
    engine.load(position);
    return deepen(engine, moves, { ...plan, maxNodes }, deadline, random);
  };
}
