import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { playMatch } from '@x/arena';
import { type Agent, type Game, legalMoves, OVER, type Position, Random, signOf } from '@x/core';
import { loadGame, match, type MatchRequest, openAgent, train, type TrainOptions } from '@x/lab';
import { PlainProver } from './gomoku-prover';
import { type Benchmark, type Row, rounded, scoreRow } from './row';

/** Training uses seed 1, and random openings. */
const TEST_SEED = 2;
const WIN_LENGTHS = [3, 5, 7, 9, 11, 13, 15];
const WINS_OF_EACH = 20;
const GOMOCUP = [
  { game: 'gomoku:size=15', file: 'gomocup-2026-freestyle15.txt' },
  { game: 'gomoku:size=20', file: 'piskvork-openings.txt' },
];

async function* onGomocupOpenings(
  what: string,
  sides: { a: string; b: string },
  floor?: number,
): AsyncGenerator<Row> {
  for (const { game, file } of GOMOCUP) {
    const openings = fileURLToPath(new URL(`../../shared/data/gomoku/${file}`, import.meta.url));
    if (!existsSync(openings)) yield { what, measured: 'skipped, since ../shared/data is absent' };
    else
      yield scoreRow(`${what}, ${file}`, await match({ game, openings, seed: TEST_SEED, ...sides }), floor);
  }
}

const versus = async (
  what: string,
  request: MatchRequest & { a: string; b: string },
  floor?: number,
): Promise<Row> => scoreRow(what, await match({ seed: TEST_SEED, ...request }), floor);

async function* trained(
  options: TrainOptions,
  test: (path: string) => AsyncGenerator<Row>,
): AsyncGenerator<Row> {
  const out = mkdtempSync(join(tmpdir(), 'evoplay-'));
  try {
    const { games } = await train({ ...options, out, tests: false });
    yield { what: `Trained for ${options.seconds} s`, measured: `${rounded(games)} games` };
    yield* test(join(out, 'agent.json'));
  } finally {
    rmSync(out, { recursive: true });
  }
}

async function* geneticPlayer(): AsyncGenerator<Row> {
  const game = await loadGame('gomoku');
  const firstEmpty: Agent = { move: (position) => legalMoves(game, position)[0] };
  yield await versus(
    'ga:form=paper against random',
    { game: 'gomoku', a: 'ga:form=paper', b: 'random', games: 400 },
    0.99,
  );
  const result = playMatch(game, await openAgent(game, 'ga:form=paper'), firstEmpty, {
    games: 400,
    seed: TEST_SEED,
  });
  yield scoreRow('ga:form=paper against the first empty square', result, 0.99);
  for (const a of ['ga:form=paper', 'ga:form=paper,prediction=1'])
    yield await versus(`${a} against greedy`, { game: 'gomoku', a, b: 'greedy', games: 200 });
}

async function* againstGreedy(): AsyncGenerator<Row> {
  for (const [a, floor] of [['ga:ms=20', 0.6], ['ga:prediction=1']] as const)
    yield await versus(`${a} against greedy`, { game: 'gomoku', a, b: 'greedy', games: 200 }, floor);
}

async function* tuned(path: string): AsyncGenerator<Row> {
  const sides = { a: `${path}:depth=2`, b: 'search:depth=2' };
  yield await versus(
    'Against the starting table, depth=2 each',
    { game: 'gomoku', ...sides, games: 2000 },
    0.6,
  );
  yield* onGomocupOpenings('The same', sides);
  for (const [own, b, games] of [
    ['ms=5', 'search:ms=5', 200],
    ['player=greedy', 'greedy', 2000],
    ['player=ga,form=paper', 'ga:form=paper', 200],
  ] as const)
    yield await versus(`The tuned table in ${b}, against the starting one`, {
      game: 'gomoku',
      a: `${path}:${own}`,
      b,
      games,
    });
}

/** Positions from games of `greedy`, which overlooks such wins, with the length of the shortest. */
async function winsByFours(game: Game, prover: PlainProver): Promise<{ text: string; plies: number }[]> {
  const [agent, random] = [await openAgent(game, 'greedy:errs=0.05'), new Random(TEST_SEED)];
  const found: { text: string; plies: number }[] = [];
  while (found.length < WINS_OF_EACH * WIN_LENGTHS.length) {
    const wanted = new Set(
      WIN_LENGTHS.filter((length) => found.filter(({ plies }) => plies === length).length < WINS_OF_EACH),
    );
    for (
      const position = game.start();
      position.turn() !== OVER;
      position.play(agent.move(position, random))
    ) {
      const plies = prover.shortestWin(position.cells(), position.turn() + 1, Math.max(...WIN_LENGTHS));
      if (wanted.delete(plies)) found.push({ text: position.format(), plies });
    }
  }
  return found;
}

/** Every move of the agent must be a four, which the prover blocks, and the last must win within `plies`. */
function playsOutWin(agent: Agent, prover: PlainProver, position: Position, plies: number): boolean {
  const side = position.turn();
  for (let ply = 1; ply <= plies; ply += 2) {
    position.play(agent.move(position, new Random(ply)));
    if (position.turn() === OVER) return position.result() === signOf(side);
    const [block] = prover.gaps(position.cells(), side + 1, 4);
    if (block === undefined || prover.gaps(position.cells(), 2 - side, 4).length > 0) return false;
    position.play(block);
  }
  return false;
}

async function* forcedWins(): AsyncGenerator<Row> {
  const game = await loadGame('gomoku');
  const [agent, prover] = [await openAgent(game, 'search:ms=200'), new PlainProver(game.board.cols)];
  let slowest = 0;
  const timed: Agent = {
    move(position, random) {
      const started = performance.now();
      const move = agent.move(position, random);
      slowest = Math.max(slowest, performance.now() - started);
      return move;
    },
  };
  const positions = await winsByFours(game, prover);
  const won = positions.filter(({ text, plies }) =>
    playsOutWin(timed, prover, game.parse(text), plies),
  ).length;
  yield {
    what: `Wins by fours at ms=200, ${WINS_OF_EACH} of each length from 3 to 15 plies`,
    measured: `${won} of ${positions.length} won in the fewest plies; the slowest move took ${slowest.toFixed(1)} ms`,
    target: 'all, within 200 ms',
    met: won === positions.length && slowest <= 200,
  };
}

export const GOMOKU: Record<string, Benchmark> = {
  'gomoku-ga': geneticPlayer,
  'gomoku-greedy': againstGreedy,
  'gomoku-tuning': () => trained({ game: 'gomoku', method: 'ga', seconds: 120 }, tuned),
  async *'gomoku-search'() {
    yield* onGomocupOpenings(
      'search against ga:form=paper, ms=20 each',
      { a: 'search:ms=20', b: 'ga:form=paper,ms=20' },
      0.9,
    );
    yield* onGomocupOpenings('search:ms=20 against greedy', { a: 'search:ms=20', b: 'greedy' });
  },
  'gomoku-wins': forcedWins,
  'gomoku-td': () =>
    trained({ game: 'gomoku', seconds: 30 }, async function* (path) {
      for (const [own, b, games] of [
        ['depth=1', 'greedy', 1000],
        ['depth=2', 'search:depth=2', 1000],
        ['ms=10', 'search:ms=10', 120],
      ] as const)
        yield await versus(`feature-td at ${own} against ${b}`, {
          game: 'gomoku',
          a: `${path}:${own}`,
          b,
          games,
        });
    }),
};
