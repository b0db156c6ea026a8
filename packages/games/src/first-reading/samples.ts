import { Random } from '@x/core';
import type { Playable } from '../inference/playable';

const MAX_GAMES = 200;
const MAX_STATES = 6000;
const PLY_LIMIT = 1000;

/** The states of some random games. They are always the same ones, so whatever is inferred from them repeats. */
export function sampleGames(game: Playable, maxStates: number = MAX_STATES): unknown[][] {
  const random = new Random(1);
  const games: unknown[][] = [];
  for (
    let total = 0;
    games.length < MAX_GAMES && total < maxStates;
    total += games[games.length - 1].length
  ) {
    let state = game.start(random);
    const states = [state];
    while (states.length <= PLY_LIMIT && game.scores(state) === undefined) {
      const moves = game.moves(state);
      states.push((state = game.play(state, moves[random.below(moves.length)], random)));
    }
    games.push(states);
  }
  return games;
}
