import { type GeneralGame, type GeneralPosition, identity, Random, squareName } from '@x/core';
import { moveSquares } from '@x/games/internal';
import { moveLabel } from '../games/move-label';
import type { Counter, Drawing, Grid, Step } from '../games/views';

/** Turns a game's positions into what the page draws. */
export interface Artist {
  grid: Grid;
  /** Where each of the game's squares is in the grid. */
  places: number[];
  facesOf(position: GeneralPosition): Drawing['faces'];
  countersOf(position: GeneralPosition): Counter[];
}

export const facesOfCells = ({ board }: GeneralGame, cells: Uint8Array): Drawing['faces'] =>
  identity(board.rows * board.cols).map((cell) => {
    const { owner, value } = board.states[cells[cell]];
    return owner === null && value === 0
      ? null
      : { owner, value, text: owner === null ? String(value) : undefined };
  });

/** For a game that brings its own `Board`, whose first cells are a grid. */
export function gridArtist(game: GeneralGame): Artist {
  const { rows, cols, coordinates, states } = game.board;
  const places = identity(rows * cols);
  return {
    grid: { rows, cols, names: places.map((cell) => squareName(cell, cols)) },
    places,
    facesOf: (position) => facesOfCells(game, position.cells()),
    countersOf: (position) =>
      identity(coordinates.length)
        .slice(places.length)
        .map((cell) => ({ name: `cell ${cell}`, value: states[position.cells()[cell]].name })),
  };
}

/** For rules that cannot be read, whose moves can still be played from a list. */
export const NO_ARTIST: Artist = {
  grid: { rows: 0, cols: 0, names: [] },
  places: [],
  facesOf: () => [],
  countersOf: () => [],
};

/** A move's squares are those that it changes, whatever the dice say. */
function squaresOf(
  game: GeneralGame,
  position: GeneralPosition,
  move: number,
): { from?: number; to?: number } {
  const { board } = game;
  if (board.targets && board.targets[move] >= 0) return { to: board.targets[move] };
  const [before, mover] = [position.cells().slice(), position.turn()];
  const tries = (game.hasChance ? [1, 2, 3] : [1]).map((seed) => {
    position.play(move, new Random(seed));
    const squares = moveSquares(board, before, position.cells(), mover);
    position.undo();
    return squares;
  });
  const [from, to] = (['from', 'to'] as const).map((end) =>
    tries.every((other) => other[end] === tries[0][end]) ? tries[0][end] : undefined,
  );
  // A pit is sown, or a piece leaves the board, by a tap on its own square.
  return { from, to: to ?? from };
}

export function stepOf(game: GeneralGame, { places }: Artist, position: GeneralPosition, move: number): Step {
  const name = position.moveName(move);
  const step = { name, label: moveLabel(name), mover: position.turn() };
  // A word such as "left" or "hold" says more than any square would.
  if (places.length === 0 || /^[a-z ]{2,}$/i.test(step.label)) return step;
  try {
    const { from, to } = squaresOf(game, position, move);
    const [start, end] = [from, to].map((square) => (square === undefined ? undefined : places[square]));
    return { ...step, from: start, to: end, isDrop: /^[a-z]$/.test(name) };
  } catch {
    // The rules throw on this move, which is told if it is played.
    return step;
  }
}
