import { type ForcedWin, OVER, type Position, type RulesKernel } from '@x/core';

/** Of a move's budget: for the mover's own forced win, and then for the other side's after all its moves. */
const ATTACK_SHARE = 0.3;
const DEFENCE_SHARE = 0.25;

interface Screening {
  win?: ForcedWin;
  /** Those that lose to no threats that were found, or else those that hold out longest. */
  moves: number[];
  nodes: number;
}

/** What a game's own threat search says of the root, before alpha-beta gets the rest of the budget. */
export function screenByThreats(
  rules: RulesKernel,
  position: Position,
  moves: number[],
  maxNodes: number,
  deadline: number,
): Screening {
  const ms = deadline - performance.now();
  const side = position.turn();
  let nodes = 0;

  function findWin(share: number): ForcedWin | undefined {
    rules.load(position);
    const found = rules.forcedWin?.(Math.floor(share * maxNodes), performance.now() + share * ms);
    nodes += found?.nodes ?? 0;
    return found && found.move >= 0 ? found : undefined;
  }

  function pliesToLoss(move: number): number {
    position.play(move);
    const isTheirTurn = position.turn() !== OVER && position.turn() !== side;
    const loss = isTheirTurn ? findWin(DEFENCE_SHARE / moves.length) : undefined;
    position.undo();
    return loss?.plies ?? Infinity;
  }

  const win = findWin(ATTACK_SHARE);
  if (win) return { win, moves, nodes };
  const plies = moves.map(pliesToLoss);
  const longest = Math.max(...plies);
  return { moves: moves.filter((_, index) => plies[index] === longest), nodes };
}
