import type { Game, Random } from '@x/core';
import { tableSize, type Tuple } from '../tuples/layout';
import { drawCandidates } from './candidates';
import { carryOver } from './carry-over';
import type { GrowingState } from './growing-learner';

/** The most of the tuples that one mutation replaces. */
const MOST_REPLACED = 0.25;

/**
 * Replaces some tuples of one length with random shapes of that size. Unlike growth, which only adds, this can rid
 * the tables of a kind of tuple that does not suit the game. They get no larger and no slower.
 */
export function mutateTuples(game: Game, state: GrowingState, random: Random): GrowingState {
  const { tuples } = state.layout;
  const patterns = tuples.filter(({ tally, cells }) => !tally && cells.length > 2);
  if (patterns.length === 0) return state;
  random.shuffle(patterns);
  const alike = patterns.filter(({ cells }) => cells.length === patterns[0].cells.length);
  const doomed = alike.slice(0, Math.ceil(MOST_REPLACED * tuples.length));
  const drawn = drawCandidates(game, tuples, doomed.length, Math.min(...doomed.map(tableSize)), random);
  const layout = {
    ...state.layout,
    tuples: tuples.map((tuple): Tuple => drawn[doomed.indexOf(tuple)] ?? tuple),
  };
  return { ...state, ...carryOver(state.layout, layout, state), layout };
}
