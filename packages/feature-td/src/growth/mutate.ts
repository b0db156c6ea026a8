import { type Board, type Game, identity, type Random } from '@x/core';
import { fitsLimits, setCount, type Tuple, type TupleLayout, weightCount } from '../tuples/layout';
import { findGuests } from '../tuples/nesting';
import { withoutImages } from '../tuples/shapes';
import { drawCandidates } from './candidates';
import { carryOver } from './carry-over';
import type { GrowingState } from './growing-learner';

/** One mutation adds at most these shares of the tuples as parts or as new shapes, or drops that share. */
const SHARES = { parts: 0.8, shapes: 0.2, fewer: 0.25 };
const PART = { shortest: 3, share: 2 / 3 };
/** The learner looks up every tuple, but in only one of the positions that are judged for a move. */
const LEARNER_SHARE = 0.05;
const SHAPE_TABLES = [750, 2500, 7000];

export type TupleMutation = keyof typeof SHARES;

/** The tuples that cost a look-up in play. */
function hostsOf(board: Board, tuples: readonly Tuple[]): Tuple[] {
  const guests = findGuests(board, tuples);
  return tuples.filter((tuple) => !guests.has(tuple));
}

/** In look-ups, the time that judging a position takes, with its share of the learner's. */
export const lookupCost = (board: Board, { tuples }: TupleLayout): number =>
  (hostsOf(board, tuples).length + LEARNER_SHARE * tuples.length) * board.symmetries.length;

/** Compact parts of the long tuples. They learn what their host's rare patterns share, and cost nothing in play. */
function drawParts(board: Board, tuples: readonly Tuple[], count: number, random: Random): Tuple[] {
  const long = tuples.filter(({ tally, cells }) => !tally && PART.share * cells.length >= PART.shortest);
  const parts = identity(long.length && count).map((): Tuple => {
    const { cells, classes } = long[random.below(long.length)];
    const centre = board.coordinates[cells[random.below(cells.length)]];
    const distances = cells.map((cell) => {
      const at = board.coordinates[cell];
      const steps = at && centre ? Math.abs(at.row - centre.row) + Math.abs(at.col - centre.col) : 0;
      return { cell, distance: steps + 2 * random.float() };
    });
    const nearest = distances.sort((a, b) => a.distance - b.distance).map(({ cell }) => cell);
    return { cells: nearest.slice(0, Math.floor(PART.share * cells.length)), classes };
  });
  const shapes = [...tuples, ...parts].map(({ cells }) => cells);
  const distinct = new Set(withoutImages(board, shapes));
  return parts.filter(({ cells }) => distinct.has(cells));
}

/** Drops tuples of one length, since a kind of tuple that does not suit a game only slows it. */
function withFewer(board: Board, tuples: readonly Tuple[], count: number, random: Random): Tuple[] {
  const patterns = hostsOf(board, tuples).filter(({ tally }) => !tally);
  random.shuffle(patterns);
  const doomed = patterns.filter(({ cells }) => cells.length === patterns[0].cells.length).slice(0, count);
  return tuples.filter((tuple) => !doomed.includes(tuple));
}

/** A learner's state with other tuples. Nothing, where that would change none or pass a limit. */
export function mutateTuples(
  game: Game,
  state: GrowingState,
  { kind, maxWeights }: { kind: TupleMutation; maxWeights: number },
  random: Random,
): GrowingState | undefined {
  const [{ board }, { tuples: old }] = [game, state.layout];
  const count = Math.floor(SHARES[kind] * old.length);
  const room = (maxWeights - weightCount(state.layout)) / setCount(state.layout) / Math.max(1, count);
  const maxTable = Math.min(room, SHAPE_TABLES[random.below(SHAPE_TABLES.length)]);
  const tuples = {
    parts: () => [...old, ...drawParts(board, old, count, random)],
    shapes: () => [...old, ...drawCandidates(game, old, count, maxTable, random)],
    fewer: () => withFewer(board, old, count, random),
  }[kind]();
  const layout = { ...state.layout, tuples };
  if (tuples.length === old.length || weightCount(layout) > maxWeights || !fitsLimits(board, layout)) return;
  return { ...state, ...carryOver(state.layout, layout, state), layout };
}
