import { playMatch } from '@x/arena';
import { loadGame, openAgent } from '@x/lab';
import { type Row, scoreRow } from '../row';
import { TEST_SEED, trainOnCpu } from './cpu-training';
import { bare } from './players';

const [SMALL, LARGE, METHOD, YARDSTICK] = [
  'dice-overflow:size=5',
  'dice-overflow:size=7',
  'hyperneat',
  'search:depth=2',
];
const SECONDS = 12;
/** They come to less than a half, since a run ends only with a generation. */
const [SMALL_SHARE, LARGE_SHARE] = [0.3, 0.1];
const TERMS = { games: 200, seed: TEST_SEED };

/** A run with half of the time, most of it on a small board, beside one that has all of it on the large board. */
export async function* transferPays(): AsyncGenerator<Row> {
  const game = await loadGame(LARGE);
  const yardstick = await openAgent(game, YARDSTICK);
  for (const seed of [1, 2, 3]) {
    const fresh = await trainOnCpu(SECONDS, { game: LARGE, method: METHOD, seed });
    const source = await trainOnCpu(SMALL_SHARE * SECONDS, { game: SMALL, method: METHOD, seed });
    const moved = await trainOnCpu(LARGE_SHARE * SECONDS, { game: LARGE, from: source.agent, seed });
    const spent = source.seconds + moved.seconds;
    yield {
      what: `Seed ${seed}, CPU time by transfer and without`,
      measured: `${spent.toFixed(1)} and ${fresh.seconds.toFixed(1)} s`,
      target: 'half',
      met: spent <= fresh.seconds / 2,
    };
    const [without, by] = [fresh, moved].map(({ agent }) => bare(game, agent));
    const level = playMatch(game, without, yardstick, TERMS);
    yield scoreRow(`Without, against ${YARDSTICK}`, level);
    yield scoreRow(`By transfer, against ${YARDSTICK}`, playMatch(game, by, yardstick, TERMS), level.score);
    yield scoreRow('By transfer, against the run without', playMatch(game, by, without, TERMS), 0.5);
  }
}
