import { join } from 'node:path';
import { loadGame, match, train } from '@x/lab';
import { type Row, rounded, scoreRow } from '../row';
import type { Checkout } from './checkout';
import { reducerOf, replays } from './reducer';

/** Training uses seed 1. */
const TEST_SEED = 2;
const REPLAYED_GAMES = 2;

export interface Contest {
  seconds: number;
  games: number;
  floor?: number;
  /** For dice, which the reducer would roll differently, and for rules that are not boardgame.io's. */
  skipsReplay?: boolean;
}

/** Trains with the default settings, and plays `mcts` at 10 ms a move. */
export async function* againstMcts(
  checkout: Checkout,
  name: string,
  { seconds, games, floor, skipsReplay }: Contest,
): AsyncGenerator<Row> {
  const [game, out] = [checkout.owner(name), join(checkout.folder, 'run')];
  const trained = await train({ game, seconds, out, tests: false });
  const records: (readonly string[])[] = [];
  const result = await match({
    game,
    a: `${join(out, 'agent.json')}:ms=10`,
    b: 'mcts:ms=10',
    games,
    seed: TEST_SEED,
    onGame: ({ moves }) => void records.push(moves),
  });
  yield scoreRow(`After ${seconds} s (${rounded(trained.games)} games), against mcts`, result, floor);
  if (skipsReplay) return;
  const [loaded, reducer] = [await loadGame(game), await reducerOf(checkout, name)];
  const met = records.slice(0, REPLAYED_GAMES).every((moves) => replays(loaded, reducer, moves));
  yield {
    what: `Its first ${REPLAYED_GAMES} games in the reducer`,
    measured: met ? 'the same' : 'different',
    target: 'the same',
    met,
  };
}
