import { type Game, legalMoves, OVER, type Permutation, type Position, type Random } from '@x/core';
import { expectSame, expectTrue } from './expectations';

function rearranged(cells: Uint8Array, symmetry: Permutation): string {
  const image = new Uint8Array(cells.length);
  cells.forEach((state, cell) => (image[symmetry[cell]] = state));
  return image.join();
}

function playInto(game: Game, position: Position, cells: string, turn: number): boolean {
  return legalMoves(game, position).some((move) => {
    position.play(move);
    if (position.turn() === turn && position.cells().join() === cells) return true;
    position.undo();
    return false;
  });
}

/** Mirrors a random game, move by move, under a symmetry that leaves the start as it is. */
export function checkSymmetries(game: Game, random: Random, maxPlies: number): void {
  const [position, image] = [game.start(), game.start()];
  const usable = game.board.symmetries.filter(
    (symmetry) => rearranged(position.cells(), symmetry) === position.cells().join(),
  );
  expectTrue(
    'the identity is the first symmetry',
    game.board.symmetries[0].every((to, from) => to === from),
  );
  if (usable.length === 1) return;
  const symmetry = usable[1 + random.below(usable.length - 1)];
  for (let ply = 0; position.turn() !== OVER && ply < maxPlies; ply++) {
    const moves = legalMoves(game, position);
    position.play(moves[random.below(moves.length)]);
    const mirrored = playInto(game, image, rearranged(position.cells(), symmetry), position.turn());
    expectTrue(`a symmetry maps moves to moves at ${position.format()}`, mirrored);
  }
  if (position.turn() === OVER) expectSame('a symmetry keeps the result', image.result(), position.result());
}
