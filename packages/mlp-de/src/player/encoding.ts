import { type Game, identity, signOf } from '@x/core';

/** How a network sees a board. The paper's form is `scaled`, `absolute` and no symmetry. */
export interface Encoding {
  /** One input a cell, from -0.9 to 0.9; or one for each state of each cell. */
  inputs: 'scaled' | 'one-hot';
  /** `absolute`: the second player wants low outputs. `mover`: it sees the board with the sides swapped. */
  view: 'absolute' | 'mover';
  /** Learns from a random mirror image of each position, and plays by the sum over all of them. */
  symmetry: boolean;
  /** Where moves are played on squares: an output for each of them, by default, or one for the position after a move. */
  scores?: 'squares' | 'positions';
  /** Whether a network that scores positions has an input for each square on which the next move can be played. */
  openSquares?: boolean;
}

/** An encoding as look-up tables. A view is numbered `turn * imageCount + image`. */
export interface Wiring {
  inputs: number;
  outputs: number;
  imageCount: number;
  inputsPerCell: number;
  /** The input of the first cell's open square, or 0 if there are none. */
  firstOpenInput: number;
  /** At `(view * cells + cell) * states + state`: the input that it feeds. */
  inputOf: Int32Array;
  /** At `turn * states + state`: what it feeds in. */
  valueOf: Float32Array;
  /**
   * At `view * moveRange + move`: the output that scores it. Empty when the one output scores the position
   * after each move. The last input then marks an extra turn.
   */
  outputOf: Int32Array;
  /** At `view * moveRange + move`: the input that shows it to be open, or -1. Empty if there are none. */
  openInputOf: Int32Array;
  /** What the second player multiplies outputs by. */
  secondSign: number;
}

const INPUT_SCALE = 0.9;

export function wire({ board }: Game, encoding: Encoding): Wiring {
  const cells = identity(board.coordinates.length);
  const states = identity(board.states.length);
  const swap = encoding.view === 'mover' ? board.swap : undefined;
  const sides = [{ cells, states }, swap ?? { cells, states }];
  const images = encoding.symmetry ? board.symmetries : [cells];
  const views = sides.flatMap((side) =>
    images.map((image) => ({ cells: side.cells.map((cell) => image[cell]), states: side.states })),
  );

  const isOneHot = encoding.inputs === 'one-hot';
  // State 0 needs no input of its own, since the bias covers it.
  const inputsPerCell = isOneHot ? states.length - 1 : 1;
  const largest = Math.max(...board.states.map(({ value }) => Math.abs(value))) || 1;
  const valueOf = (state: number): number =>
    isOneHot
      ? Math.sign(state)
      : (INPUT_SCALE * signOf(board.states[state].owner ?? 0) * board.states[state].value) / largest;
  const offsetOf = (state: number): number => (isOneHot ? Math.max(0, state - 1) : 0);

  const { targets = [] } = board;
  const bySquare = board.targets !== undefined && encoding.scores !== 'positions';
  const cellInputs = cells.length * inputsPerCell;
  const hasOpen = encoding.openSquares && board.targets !== undefined && !bySquare;
  const byMove = (entry: (cell: number | undefined) => number): number[] =>
    views.flatMap((view) => targets.map((target) => entry(view.cells[target])));

  return {
    inputs: cellInputs + (hasOpen ? cells.length : 0) + (bySquare ? 0 : 1),
    outputs: bySquare ? cells.length : 1,
    imageCount: images.length,
    inputsPerCell,
    firstOpenInput: hasOpen ? cellInputs : 0,
    inputOf: Int32Array.from(
      views.flatMap((view) =>
        view.cells.flatMap((cell) => view.states.map((state) => cell * inputsPerCell + offsetOf(state))),
      ),
    ),
    valueOf: Float32Array.from(sides.flatMap((side) => side.states.map(valueOf))),
    outputOf: Int32Array.from(bySquare ? byMove((cell) => cell ?? 0) : []),
    openInputOf: Int32Array.from(
      hasOpen ? byMove((cell) => (cell === undefined ? -1 : cellInputs + cell)) : [],
    ),
    secondSign: swap ? 1 : -1,
  };
}
