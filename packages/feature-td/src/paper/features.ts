import { deriveSeed, type Game, identity, InputError, OVER } from '@x/core';
import type { GameWithFeatures } from '@x/core/internal';
import { lines } from '../tuples/shapes';
import type { Feature } from './feature-tables';

/** Above any count of one side's pieces, so that one number holds both sides'. */
const SECOND_PLAYER_UNIT = 10_000;

/** The one-feature case: every board has a utility of its own, and nothing carries over to another. */
export const wholeBoard: readonly Feature[] = [(position) => position.format()];

function regions({ board: { coordinates, rows, cols } }: Game): number[][] {
  const byName = new Map<string, number[]>();
  coordinates.forEach((at, cell) => {
    // A corner, an edge and the middle differ in how far they are from the two nearest sides.
    const rings = at
      ? [Math.min(at.row, rows - 1 - at.row, 2), Math.min(at.col, cols - 1 - at.col, 2)].sort()
      : [];
    const names = at
      ? [`rings ${rings}`, `quadrant ${2 * at.row >= rows} ${2 * at.col >= cols}`]
      : [`cell ${cell}`];
    for (const name of names) byName.set(name, [...(byName.get(name) ?? []), cell]);
  });
  return [...byName.values()];
}

/**
 * One set for every game on a grid: what each side has on the whole board, in each row, column and
 * diagonal and in each region, and how many moves the side to move has.
 */
export function generalFeatures(game: Game): Feature[] {
  const { board } = game;
  const hasOwners = board.states.some(({ owner }) => owner !== null);
  // Where nothing is known of the states, unrelated codes still make a sum tell how many there are of each.
  const codes = board.states.map(({ owner, value }, state) =>
    !hasOwners
      ? deriveSeed(state, 0) >>> 14
      : owner === null
        ? 0
        : value * (owner === 0 ? 1 : SECOND_PLAYER_UNIT),
  );
  const countIn =
    (cells: readonly number[]): Feature =>
    (position) => {
      const states = position.cells();
      let sum = 0;
      for (let index = 0; index < cells.length; index++) sum += codes[states[cells[index]]];
      return sum;
    };
  const moves = new Int32Array(game.moveRange);
  const mobility: Feature = (position) =>
    position.turn() === OVER ? 0 : position.moves(moves) + position.turn() * SECOND_PLAYER_UNIT;
  const straight = lines(board, 3, Math.max(board.rows, board.cols));
  return [...[identity(board.coordinates.length), ...straight, ...regions(game)].map(countIn), mobility];
}

export type FeatureSet = 'general' | 'board' | 'own';

export function featuresOf(game: GameWithFeatures, kind: FeatureSet): readonly Feature[] {
  if (kind !== 'own') return kind === 'board' ? wholeBoard : generalFeatures(game);
  if (!game.features)
    throw new InputError(
      "features=own needs the game's module to export `features`, a list of functions of a position",
    );
  return game.features;
}
