import { type Game, type GeneralGame, isDuel, OVER, Random } from '@x/core';
import { readFeatureSettings } from '@x/feature-td/internal';
import type { Budget, FittedSettings } from '../method/method';

const TIMING_MS = 300;
const TIMED_PLIES = 400;
/** The positions in each job of the first step. */
const FIRST_POSITIONS = 48;
/** A first step shorter than this is left alone, however short the budget. */
const PATIENCE_MS = 5000;
/** Ordinary rules stay far below this for the moves of one position, and are never touched. */
const SLOW_MS = 3;

/** Along random games: the mean number of moves, and the time to try them, by the median, which load hardly moves. */
function timePlies(game: Game): { width: number; ms: number } {
  const [random, moves] = [new Random(1), new Int32Array(game.moveRange)];
  const times: number[] = [];
  const deadline = performance.now() + TIMING_MS;
  let [position, listed] = [game.start(), 0];
  do {
    if (position.turn() === OVER) position = game.start();
    const count = position.moves(moves);
    const started = performance.now();
    position.play(moves[random.below(count)]);
    times.push(performance.now() - started);
    listed += count;
  } while (times.length < TIMED_PLIES && performance.now() < deadline);
  const width = listed / times.length;
  return { width, ms: width * times.sort((a, b) => a - b)[times.length >> 1] };
}

/** A step is whole games in every job, which with slow rules can outlast the budget many times. */
export function fitSlowRules(
  game: GeneralGame,
  given: object,
  { seconds, workers }: Budget,
): FittedSettings | undefined {
  if (!isDuel(game) || game.kernel || game.start().turn() === OVER) return undefined;
  const usual = readFeatureSettings(game, given);
  if (usual.features !== 'tuples' && usual.features !== 'lines') return undefined;
  const { width, ms } = timePlies(game);
  const [budget, plies] = [1000 * seconds, game.board.survey?.meanPlies ?? FIRST_POSITIONS];
  // The first step plays twice, and a ply more of search costs about half of the moves.
  const jobMs = Math.max(plies, FIRST_POSITIONS) * ms * (1 + (usual.deeper * width) / 2);
  if (ms < SLOW_MS || (2 * usual.jobs * jobMs) / workers < Math.max(PATIENCE_MS, budget / 3))
    return undefined;

  const longest = Math.ceil(budget / 3 / ms);
  const isCut = longest < Math.max(plies, FIRST_POSITIONS);
  const settings = {
    jobs: Math.min(usual.jobs, workers),
    deeper: 0,
    positions: Math.min(usual.positions, Math.ceil(budget / 20 / ms)),
    ...(longest < game.plyLimit && { plies: longest }),
    ...given,
  };
  const cost = `Trying the moves of one position takes these rules about ${Number(ms.toPrecision(2))} ms`;
  const note = isCut
    ? `${cost}, so no whole game fits in the time and next to nothing will be learned. Train for much longer, or speed the rules up.`
    : `${cost}, so few games will be played. A longer run will be much stronger.`;
  const flags = Object.entries(settings).map(([key, value]) => `--set ${key}=${value}`);
  return { settings, note: `${note} To repeat this run by --steps, add ${flags.join(' ')}` };
}
