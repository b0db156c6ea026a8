import { fileURLToPath } from 'node:url';
import type { MatchResult } from '@x/arena';
import { type Game, legalMoves, OVER, type Position, Random, signOf } from '@x/core';
import { loadGame, match, openAgent, train } from '@x/lab';
import { agentOf, UNTUNED_SEEDS } from './agents';
import { type Benchmark, ratioRow, type Row, scoreRow } from './row';

/** No training uses it. */
export const TEST_SEED = 2;
const START_NOISE = 0.03;
/** With fewer distinct games than this share, a score says more of a few lines than of the agent. */
const MIN_DISTINCT = 0.5;
const TIE_SEEDS = 16;

export const examplePath = (name: string): string =>
  fileURLToPath(new URL(`../examples/games/${name}.js`, import.meta.url));

/** Trains with the default settings, and hands the agent file's path to `test`. */
export async function* trained(
  game: string,
  seconds: number,
  test: (path: string) => AsyncGenerator<Row>,
  seed = 1,
): AsyncGenerator<Row> {
  yield* test(yield* agentOf({ game, seconds, seed }));
}

/** The terms of a match from random openings, and of one from the real start, where some moves must be random for games to differ. */
export const bothStarts = <Terms extends object>(terms: Terms): (Terms & { seed: number })[] => [
  { ...terms, seed: TEST_SEED },
  { noise: START_NOISE, ...terms, openingPlies: 0, seed: TEST_SEED },
];

export function* startRows(
  what: string,
  [opened, started]: MatchResult[],
  floor?: number,
  startFloor: number | undefined = floor,
): Generator<Row> {
  yield scoreRow(`${what}, random openings`, opened, floor);
  const row = scoreRow(`${what}, real start`, started, startFloor);
  yield {
    ...row,
    measured: `${row.measured}, ${started.distinctGames} distinct`,
    ...(started.distinctGames < MIN_DISTINCT * started.games && { target: 'half distinct', met: false }),
  };
}

async function* fromBothStarts(
  what: string,
  request: Parameters<typeof match>[0],
  floor?: number,
  startFloor?: number,
): AsyncGenerator<Row> {
  const results = [];
  for (const terms of bothStarts(request)) results.push(await match(terms));
  yield* startRows(what, results, floor, startFloor);
}

async function* atEqualTime(
  game: string,
  path: string,
  floors: { search: number; mcts: number },
  games: number,
): AsyncGenerator<Row> {
  for (const [name, floor] of Object.entries(floors)) {
    const request = { game, a: `${path}:ms=20`, b: `${name}:ms=20`, games };
    yield* fromBothStarts(`Against ${name}, ms=20 each`, request, floor);
  }
}

/** Counts the lines, and those lost, over every move of the other side and the agent's own ties. */
function everyLine(
  game: Game,
  position: Position,
  side: number,
  choose: (position: Position) => number[],
): [lines: number, lost: number] {
  if (position.turn() === OVER) return [1, Number(position.result() * signOf(side) < 0)];
  const totals: [number, number] = [0, 0];
  for (const move of position.turn() === side ? choose(position) : legalMoves(game, position)) {
    position.play(move);
    everyLine(game, position, side, choose).forEach((count, index) => (totals[index] += count));
    position.undo();
  }
  return totals;
}

async function* neverLoses(path: string): AsyncGenerator<Row> {
  const game = await loadGame('tic-tac-toe');
  const agent = await openAgent(game, `${path}:depth=2`);
  const choose = (position: Position): number[] => [
    ...new Set(Array.from({ length: TIE_SEEDS }, (_, seed) => agent.move(position, new Random(seed)))),
  ];
  const [first, second] = [0, 1].map((side) => everyLine(game, game.start(), side, choose));
  yield {
    what: 'depth=2 against every line, in both colours',
    measured: `${first[1] + second[1]} lost of ${first[0] + second[0]}`,
    target: 'none lost',
    met: first[1] + second[1] === 0,
  };
}

/** From the real start, this is the protocol of the published one-ply players. */
const againstHeuristic = (path: string): AsyncGenerator<Row> =>
  fromBothStarts(
    'depth=1 against heuristic, with 10% random moves',
    { game: 'othello', a: `${path}:depth=1`, b: 'heuristic', noise: 0.1, games: 10_000 },
    0.8,
    0.86,
  );

const BUILT_IN = { search: 0.65, mcts: 0.65 };
const OWN = { search: 0.6, mcts: 0.7 };
const timed =
  (game: string, floors: typeof OWN, games: number): Benchmark =>
  () =>
    trained(game, 60, (path) => atEqualTime(game, path, floors, games), UNTUNED_SEEDS[0]);

export const LEARNING: Record<string, Benchmark> = {
  'learn-tic-tac-toe': () => trained('tic-tac-toe', 5, neverLoses),
  'learn-othello': timed('othello', BUILT_IN, 40),
  async *'learn-seeds'() {
    for (const seed of UNTUNED_SEEDS) yield* trained('othello', 60, againstHeuristic, seed);
  },
  'learn-one-ply': () =>
    trained('dice-overflow', 30, async function* (path) {
      for (const [depth, floor] of [[2, 0.85], [3], [4]]) {
        const request = {
          game: 'dice-overflow',
          a: `${path}:depth=1`,
          b: `search:depth=${depth}`,
          games: 2000,
        };
        yield* fromBothStarts(`depth=1 against ${request.b}`, request, floor);
      }
    }),
  'learn-dice-overflow': timed('dice-overflow', BUILT_IN, 20),
  'learn-connect-four': timed('connect-four', BUILT_IN, 80),
  'learn-pawns': timed('pawns:rows=8,cols=8', BUILT_IN, 30),
  'learn-kalah': timed(examplePath('kalah'), OWN, 30),
  'learn-hex': timed(examplePath('hex'), OWN, 40),
  'learn-breakthrough': timed(examplePath('breakthrough'), OWN, 20),
};

const SCALING_ROUNDS = 4;

/**
 * The same steps give the same agent on any number of threads, so the time to equal strength is the time to
 * equal steps. A shared machine's speed drifts, so the two take turns, and every run counts.
 */
export async function* scaling(): AsyncGenerator<Row> {
  for (const game of ['othello', 'dice-overflow']) {
    const total = { steps: 0, one: 0, two: 0, isSame: true };
    for (let seed = 1; seed <= SCALING_ROUNDS; seed++) {
      const one = await train({ game, seed, seconds: 20, workers: 1, tests: false });
      const two = await train({ game, seed, steps: one.steps, workers: 2, tests: false });
      total.steps += one.steps;
      total.one += one.seconds;
      total.two += two.seconds;
      total.isSame &&= JSON.stringify(one.agent) === JSON.stringify(two.agent);
    }
    const row = ratioRow(
      `${game}, two threads against one, to the same agent`,
      total.steps / total.two,
      total.steps / total.one,
      'steps/s',
      1.5,
    );
    yield { ...row, met: row.met && total.isSame };
  }
}
