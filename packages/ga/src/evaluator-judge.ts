import { type Evaluator, type Game, legalMoves, type MoveJudge, OVER, type Position, signOf } from '@x/core';

/** Above every evaluation, which is in single precision. */
export const WIN = 1e40;

function after<Value>(position: Position, move: number, look: () => Value): Value {
  position.play(move);
  const value = look();
  position.undo();
  return value;
}

/**
 * For a game that cannot judge single moves. The zone is every legal move, and a move's worth is what it
 * changes in the position's value for `side`, whoever plays it.
 */
export function evaluatorJudge(game: Game, evaluator: Evaluator | undefined, side: number): MoveJudge {
  const buffer = new Int32Array(game.moveRange);
  const valueOf = (position: Position): number =>
    position.turn() === OVER ? WIN * position.result() : (evaluator?.evaluate(position) ?? 0);
  const hasWon = (position: Position, player: number): boolean =>
    position.turn() === OVER && position.result() === signOf(player);
  const wins = (position: Position, player: number): number[] =>
    position.turn() === player
      ? legalMoves(game, position).filter((move) => after(position, move, () => hasWon(position, player)))
      : [];

  return {
    isInZone: (position, move) => buffer.subarray(0, position.moves(buffer)).includes(move),
    draw: (position, random) => buffer[random.below(position.moves(buffer))],
    worth: (position, move, player) =>
      player === position.turn()
        ? signOf(side) * (after(position, move, () => valueOf(position)) - valueOf(position))
        : 0,
    forced(position) {
      const winning = wins(position, side);
      if (winning.length > 0) return winning;
      const moves = legalMoves(game, position);
      const loses = (): boolean => hasWon(position, side ^ 1) || wins(position, side ^ 1).length > 0;
      const safe = moves.filter((move) => !after(position, move, loses));
      return safe.length < moves.length ? safe : [];
    },
  };
}
