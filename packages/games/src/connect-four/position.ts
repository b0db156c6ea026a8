import { InputError, OVER, signOf, squareName } from '@x/core';
import type { Grid, Layout } from '../grid/notation';
import { LinePosition } from '../lines/line-position';
import type { Windows } from '../lines/windows';
import { DECIDED, OPEN_ONE, OPEN_TWO, THREAT, THREAT_ON_OWN_ROW } from './weights';

export class ConnectFourPosition extends LinePosition {
  constructor(grid: Grid, layout: Layout, windows: Windows) {
    super(grid, layout, windows);
    const floating = layout.cells.findIndex((state, cell) => state > 0 && !this.isSupported(cell));
    if (floating >= 0)
      throw new InputError(`the stone on ${squareName(floating, grid.board.cols)} has nothing under it`);
  }

  /** From the middle outwards, which is the order that search wants. */
  moves(out: Int32Array): number {
    if (this.turn() === OVER) return 0;
    const { cols } = this.grid.board;
    let count = 0;
    for (let rank = 0; rank < cols; rank++) {
      const col = (cols >> 1) + (rank & 1 ? -1 - (rank >> 1) : rank >> 1);
      if (this.squares[col] === 0) out[count++] = col;
    }
    return count;
  }

  play(col: number): void {
    const { cols } = this.grid.board;
    let cell = this.squares.length - cols + col;
    while (this.squares[cell] !== 0) cell -= cols;
    this.place(cell);
  }

  override moveName(col: number): string {
    return String.fromCharCode(97 + col);
  }

  movesLeft(): number {
    return this.squares.length - this.stoneCount;
  }

  evaluate(): number {
    const { mover } = this;
    const [own, theirs] = [this.threats(mover), this.threats(mover ^ 1)];
    const playable = (cells: number[]): number => cells.filter((cell) => this.isSupported(cell)).length;
    const decided = playable(own) > 0 ? DECIDED : playable(theirs) > 1 ? -DECIDED : 0;
    return (signOf(mover) * (decided + this.judgeSide(mover, own) - this.judgeSide(mover ^ 1, theirs))) | 0;
  }

  private isSupported(cell: number): boolean {
    const below = cell + this.grid.board.cols;
    return below >= this.squares.length || this.squares[below] > 0;
  }

  private threats(player: number): number[] {
    if (this.open[player][3] === 0) return [];
    const threes = this.windows.cells.filter((_, window) => this.stonesIn[2 * window + player] === 3);
    return [...new Set(threes.flat().filter((cell) => this.squares[cell] === 0))];
  }

  private judgeSide(player: number, threats: number[]): number {
    const { rows, cols } = this.grid.board;
    const onOwnRow = threats.filter((cell) => (rows - 1 - Math.floor(cell / cols)) % 2 === player);
    const open = this.open[player];
    return (
      OPEN_ONE * open[1] + OPEN_TWO * open[2] + THREAT * threats.length + THREAT_ON_OWN_ROW * onOwnRow.length
    );
  }
}
