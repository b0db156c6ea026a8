import type { Evaluator, Game, Random } from '@x/core';
import type { Analysis, Plan } from '../limits/budget';
import { beginnersChoice } from '../limits/levels';
import { createEngine } from './create-engine';
import { type Engine, type EngineOptions, isDecided, valueOf } from './engine';
import type { Thinker } from './thinker';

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

/** Gives exactly minimax's value at each depth. */
export function fullWidthThinker(
  game: Game,
  evaluator: Evaluator | undefined,
  plan: Plan,
  options: EngineOptions,
): Thinker {
  const engine = createEngine(game, evaluator, options);
  return {
    forcedWin(position, maxNodes, deadline) {
      engine.load(position);
      return engine.forcedWin(maxNodes, deadline);
    },
    think(position, moves, maxNodes, deadline, random) {
      engine.load(position);
      return deepen(engine, moves, { ...plan, maxNodes }, deadline, random);
    },
  };
}
