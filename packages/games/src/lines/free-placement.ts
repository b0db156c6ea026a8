import { OVER, signOf } from '@x/core';
import type { Grid, Layout } from '../grid/notation';
import { LinePosition } from './line-position';
import {
  CANDIDATE_COUNT,
  FREE_OPENING,
  GROWTH_BITS,
  MOVER_SHARE,
  ONE_STONE_FROM_WINNING,
  OUTSIDE_OPENING,
  URGENCY_UNIT,
  WAITER_SHARE,
} from './weights';
import type { Windows } from './windows';

export interface PlacementRules {
  readonly windows: Windows;
  readonly overlinesWin: boolean;
  /** Where x's second stone may go, given the 5x5 square around its first. */
  readonly opening: number;
}

const worthOf = (stones: number): number => 1 << (GROWTH_BITS * (stones - 1));

/** Gomoku and tic-tac-toe: a stone goes on any empty square of a square board. */
export class FreePlacementPosition extends LinePosition {
  private readonly opening: number;
  private readonly urgency = new Int32Array(this.squares.length);

  constructor(grid: Grid, layout: Layout, { windows, overlinesWin, opening }: PlacementRules) {
    super(grid, layout, windows, overlinesWin);
    this.opening = opening;
  }

  play(move: number): void {
    this.place(move);
  }

  moves(out: Int32Array): number {
    if (this.turn() === OVER) return 0;
    const { squares } = this;
    const first =
      this.opening !== FREE_OPENING && this.stoneCount === 2 && this.mover === 0 ? squares.indexOf(1) : -1;
    let count = 0;
    for (let cell = 0; cell < squares.length; cell++) {
      if (squares[cell] === 0 && (first < 0 || this.mayFollow(first, cell))) out[count++] = cell;
    }
    return count;
  }

  /** The squares that do most for one's own windows and against the other side's. */
  candidates(out: Int32Array): number {
    const urgency = this.weighSquares();
    let kept = 0;
    for (let index = 0, count = this.moves(out); index < count; index++) {
      const move = out[index];
      let place = kept;
      for (; place > 0 && urgency[out[place - 1]] < urgency[move]; place--) out[place] = out[place - 1];
      out[place] = move;
      if (kept < CANDIDATE_COUNT) kept++;
    }
    return kept;
  }

  evaluate(): number {
    const [own, theirs] = [this.open[this.mover], this.open[this.mover ^ 1]];
    const { length } = this.windows;
    let total = own[length - 1] > 0 ? ONE_STONE_FROM_WINNING : 0;
    for (let stones = 1; stones < length; stones++) {
      total += worthOf(stones) * (MOVER_SHARE * own[stones] - WAITER_SHARE * theirs[stones]);
    }
    return (total * signOf(this.mover)) | 0;
  }

  private mayFollow(first: number, cell: number): boolean {
    const size = this.grid.board.cols;
    const rowGap = Math.abs(Math.floor(cell / size) - Math.floor(first / size));
    const isOutside = rowGap > 2 || Math.abs((cell % size) - (first % size)) > 2;
    return isOutside === (this.opening === OUTSIDE_OPENING);
  }

  private weighSquares(): Int32Array {
    const { urgency, stonesIn, mover, windows } = this;
    const size = this.grid.board.cols;
    for (let cell = 0; cell < urgency.length; cell++) {
      urgency[cell] =
        -Math.abs(2 * Math.floor(cell / size) - size + 1) - Math.abs(2 * (cell % size) - size + 1);
    }
    for (let window = 0; window < windows.cells.length; window++) {
      const own = stonesIn[2 * window + mover];
      const theirs = stonesIn[2 * window + (mover ^ 1)];
      if (own > 0 === theirs > 0) continue;
      const worth = URGENCY_UNIT * worthOf(own + theirs) * (own > 0 ? MOVER_SHARE : WAITER_SHARE);
      for (const cell of windows.cells[window]) urgency[cell] += worth;
    }
    return urgency;
  }
}
