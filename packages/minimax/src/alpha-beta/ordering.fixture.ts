import { type Evaluator, OVER, type Position, signOf } from '@x/core';
import { KILLER_RANK, MAX_DEPTH, REPLY_COST, TABLE_MOVE_RANK } from './constants';

const float = new Float32Array(1);
const bits = new Int32Array(float.buffer);

export function scoreOf(value: number): number {
  float[0] = value;
  return bits[0] < 0 ? -(bits[0] & 0x7fffffff) | 0 : bits[0];
}

/** The moves of one ply, handed out best first. */
export class MoveList {
  readonly moves: Int32Array;
  readonly ranks: Int32Array;
  count = 0;

  constructor(moveRange: number) {
    this.moves = new Int32Array(moveRange);
    this.ranks = new Int32Array(moveRange);
  }

  /** Finds the next move only when it is needed, since most nodes are cut off after one. */
  takeBest(): number {
    const { moves, ranks } = this;
    let best = 0;
    for (let index = 1; index < this.count; index++) if (ranks[index] > ranks[best]) best = index;
    ranks[best] = -0x80000000;
    return moves[best];
  }
}

/** Guesses which moves are best, from those that have caused cut-offs or from a look at each. */
export class Ordering {
  private readonly history: Int32Array;
  private readonly killers = new Int32Array(MAX_DEPTH + 1);
  private readonly replies: Int32Array;
  private deepestKiller = MAX_DEPTH;

  constructor(
    private readonly moveRange: number,
    private readonly evaluator: Evaluator | undefined,
  ) {
    this.history = new Int32Array(2 * moveRange);
    this.replies = new Int32Array(moveRange);
  }

  forget(): void {
    this.history.fill(0);
    this.killers.fill(-1, 0, this.deepestKiller + 1);
    this.deepestKiller = 0;
  }

  noteCutOff(move: number, side: number, depth: number, ply: number): void {
    const index = side * this.moveRange + move;
    this.history[index] = Math.min(this.history[index] + depth * depth, 1 << 30);
    this.killers[ply] = move;
    this.deepestKiller = Math.max(this.deepestKiller, ply);
  }

  rankByHistory({ moves, ranks, count }: MoveList, tableMove: number, side: number, ply: number): void {
    for (let index = 0; index < count; index++) {
      const move = moves[index];
      if (move === tableMove) ranks[index] = TABLE_MOVE_RANK;
      else
        ranks[index] = move === this.killers[ply] ? KILLER_RANK : this.history[side * this.moveRange + move];
    }
  }

  rankByLooking(
    { moves, ranks, count }: MoveList,
    tableMove: number,
    side: number,
    position: Position,
  ): void {
    for (let index = 0; index < count; index++) {
      position.play(moves[index]);
      ranks[index] = moves[index] === tableMove ? TABLE_MOVE_RANK : this.rankOutlook(position, side);
      position.undo();
    }
  }

  private rankOutlook(position: Position, side: number): number {
    if (position.turn() === OVER) return position.result() * signOf(side) * KILLER_RANK;
    const replies = position.turn() === side ? 0 : position.moves(this.replies);
    const value = Math.fround(this.evaluator?.evaluate(position) ?? 0);
    return scoreOf(value * signOf(side) - REPLY_COST * replies);
  }
}
