import {
  type GeneralGame,
  identity,
  InputError,
  type KernelMemory,
  OVER,
  readSettings,
  setting,
  type SoloGame,
  type SoloPosition,
  squareName,
  type Turn,
} from '@x/core';
import { withSeats } from '@x/core/internal';
import { formatLayout, type Grid, MAX_SIDE, parseLayout } from '../grid/notation';
import { STONE_SIDES, stoneBoard } from '../grid/stones';
import kernel from './kernel.wasm';

const SETTINGS = {
  size: setting.integer(4, 2, MAX_SIDE, 'Squares along a side'),
  moves: setting.integer(6, 1, MAX_SIDE * MAX_SIDE - 1, 'Pieces to place'),
  reach: setting.optional(setting.integer(1, 1, MAX_SIDE, 'How far a piece checks; unlimited by default')),
};

/** The player's pieces are `x`; the piece to check is `o`. */
const [PIECE, TARGET] = [1, 2];

class CheckPosition implements SoloPosition {
  private readonly placed: number[] = [];
  private readonly checking: number[];
  private readonly toPlace: number;

  constructor(
    private readonly grid: Grid,
    private readonly squares: Uint8Array,
    private readonly pieces: number,
    reach: number,
  ) {
    const { cols } = grid.board;
    const target = squares.indexOf(TARGET);
    this.toPlace = pieces - squares.filter((state) => state === PIECE).length;
    if (target < 0 || squares.lastIndexOf(TARGET) !== target)
      throw new InputError('the check game has exactly one o');
    if (this.toPlace < 0) throw new InputError(`the position has more than ${pieces} pieces`);
    this.checking = identity(squares.length).filter((cell) => {
      const gaps = [
        Math.abs(Math.floor(cell / cols) - Math.floor(target / cols)),
        Math.abs((cell % cols) - (target % cols)),
      ];
      return cell !== target && gaps.includes(0) && Math.max(...gaps) <= reach;
    });
  }

  turn(): Turn {
    return this.placed.length < this.toPlace ? 0 : OVER;
  }

  moves(out: Int32Array): number {
    let count = 0;
    for (let cell = 0; cell < this.squares.length && this.turn() !== OVER; cell++)
      if (this.squares[cell] === 0) out[count++] = cell;
    return count;
  }

  play(move: number): void {
    this.squares[move] = PIECE;
    this.placed.push(move);
  }

  undo(): void {
    this.squares[this.placed.pop() as number] = 0;
  }

  /** The checks made, as a share of those that could have been. */
  score(): number {
    return (
      this.checking.filter((cell) => this.squares[cell] === PIECE).length /
      Math.min(this.pieces, this.checking.length)
    );
  }

  cells(): Uint8Array {
    return this.squares;
  }

  moveName(move: number): string {
    return squareName(move, this.grid.board.cols);
  }

  format(): string {
    return formatLayout(this.grid, this.squares, 0);
  }
}

interface PatternKernel {
  bytesNeeded(size: number): number;
  init(heap: number, size: number, moves: number, reach: number): void;
  score(pattern: number): number;
}

function linkPatternKernel(
  memory: KernelMemory,
  size: number,
  moves: number,
  reach: number,
): PatternKernel['score'] {
  const { bytesNeeded, init, score } = memory.link<PatternKernel>(kernel);
  init(memory.allocate(bytesNeeded(size)), size, moves, Math.min(reach, size - 1));
  return score;
}

interface CheckGame extends SoloGame {
  /**
   * The mean score, over every start, of always playing the empty square that a pattern values most, the
   * first among equals. It takes the address of (2 × size - 1)² floats, by the `o`'s offset from the square.
   */
  patternKernel(memory: KernelMemory): (pattern: number) => number;
}

/** One player places pieces on the row and the column of a given one. There is a start for each of its squares. */
export function check(
  options: { size?: number; moves?: number; reach?: number } = {},
): CheckGame & GeneralGame {
  const { size, moves, reach } = readSettings('check', SETTINGS, options);
  if (moves >= size * size)
    throw new InputError(
      `check: a board of size ${size} has room for ${size * size - 1} moves, not ${moves}`,
    );
  const squares = identity(size * size);
  const grid = { sides: STONE_SIDES, board: stoneBoard(size, size, { targets: squares, swap: undefined }) };
  const positionOf = (cells: Uint8Array): SoloPosition =>
    new CheckPosition(grid, cells, moves, reach ?? size);
  return withSeats<CheckGame>({
    name: 'check',
    settings: { size, moves, ...(reach && { reach }) },
    board: grid.board,
    moveRange: squares.length,
    starts: () =>
      squares.map((target) => positionOf(new Uint8Array(squares.length).fill(TARGET, target, target + 1))),
    patternKernel: (memory) => linkPatternKernel(memory, size, moves, reach ?? size),
    parse: (text) => positionOf(parseLayout(grid, text).cells),
  });
}
