import { gridSymmetries, type Permutation, Random } from '@x/core';
import type { Playable } from '../inference/playable';

const MIN_GAMES = 8;
const MIN_PLIES = 400;

type ReadCells = (state: unknown) => Uint8Array;

/** Whether the rules can follow every sampled game in the mirror, to the same result. */
function mirrorsPlay(
  rules: Playable,
  games: unknown[][],
  readCells: ReadCells,
  symmetry: Permutation,
): boolean {
  const random = new Random(1);
  let plies = 0;
  for (const [index, states] of games.entries()) {
    if (index >= MIN_GAMES && plies >= MIN_PLIES) break;
    let options = [rules.start(random)];
    for (const state of states) {
      const cells = readCells(state).slice();
      const result = rules.scores(state);
      const image = options.find((option) => {
        const mirrored = readCells(option);
        if (
          !symmetry.every((to, from) => mirrored[to] === cells[from]) ||
          String(rules.scores(option)) !== String(result)
        )
          return false;
        return (
          result !== undefined ||
          (rules.turn(option) === rules.turn(state) &&
            rules.moves(option).length === rules.moves(state).length)
        );
      });
      if (image === undefined) return false;
      options = result === undefined ? rules.moves(image).map((move) => rules.play(image, move, random)) : [];
      plies++;
    }
  }
  return true;
}

/** The mirror images and turns of a grid that the rules respect, as far as sampled games can tell. */
export function findSymmetries(
  rules: Playable,
  games: unknown[][],
  readCells: ReadCells,
  rows: number,
  cols: number,
): Permutation[] {
  const [unchanged, ...others] = new Map(
    gridSymmetries(rows, cols).map((symmetry) => [symmetry.join(), symmetry]),
  ).values();
  return [unchanged, ...others.filter((symmetry) => mirrorsPlay(rules, games, readCells, symmetry))];
}
