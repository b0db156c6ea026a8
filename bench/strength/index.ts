import { join } from 'node:path';
import type { MatchResult } from '@x/arena';
import { match } from '@x/lab';
import { threadRunner } from '@x/runner/threads';
import { agentOf } from '../agents';
import { bothStarts, examplePath, startRows, TEST_SEED } from '../learning';
import { type Benchmark, percent, type Row, scoreRow } from '../row';
import { busyWorkers } from './busy-workers';
import { countErrors, hasOutcomes } from './outcomes';
import { releaseMatch } from './release-match.js';

const MS = 'ms=20';
const [MINUTE, TEN_MINUTES] = [60, 600];

/** With the games in each of their matches. */
const GAMES: Record<string, [spec: string, games: number]> = {
  othello: ['othello', 200],
  'dice-overflow': ['dice-overflow', 50],
  'connect-four': ['connect-four', 100],
  pawns: ['pawns', 400],
  gomoku: ['gomoku', 100],
  hex: [examplePath('hex'), 100],
  breakthrough: [examplePath('breakthrough'), 60],
};

const ourAgent = (name: string, seconds: number, ...flags: string[]): Generator<Row, string> =>
  agentOf({ game: GAMES[name][0], seconds, flags });

async function* againstRelease(name: string, folder?: string): AsyncGenerator<Row> {
  if (!folder) return yield { what: name, measured: 'skipped, since no built checkout of 0.1.0 was given' };
  const [spec, games] = GAMES[name];
  const ours = yield* ourAgent(name, MINUTE);
  const program = join(folder, 'apps/cli/dist/main.js');
  const theirs = yield* agentOf({ game: spec, seconds: MINUTE, program });
  const runner = threadRunner(new URL('./release-match.js', import.meta.url), { workers: 2 });
  const agents = { folder, spec, ours: `${ours}:${MS}`, theirs: `${theirs}:${MS}` };
  const results: MatchResult[] = await runner.run(releaseMatch, agents, bothStarts({ games }));
  await runner.close();
  yield* startRows(`Against 0.1.0, ${MS} each`, results, 0.65);
}

async function* againstAMinute(name: string): AsyncGenerator<Row> {
  const [game, games] = GAMES[name];
  const [short, long] = [yield* ourAgent(name, MINUTE), yield* ourAgent(name, TEN_MINUTES)];
  const results = [];
  for (const terms of bothStarts({ games }))
    results.push(await match({ game, a: `${long}:${MS}`, b: `${short}:${MS}`, ...terms }));
  yield* startRows(`${TEN_MINUTES} s against ${MINUTE} s, ${MS} each`, results, 0.65);
}

async function* solvedPositions(isLong: boolean): AsyncGenerator<Row> {
  if (!hasOutcomes())
    return yield { what: 'Connect Four', measured: 'skipped, since ../shared/data is absent' };
  const minute = yield* ourAgent('connect-four', MINUTE);
  const shareOf = async (spec: string): Promise<number> => {
    const { errors, positions } = await countErrors(spec);
    return errors / positions;
  };
  const bare = await shareOf(`${minute}:depth=1`);
  yield { what: `Errors at one ply, after ${MINUTE} s`, measured: percent(bare) };
  const share = await shareOf(
    isLong ? `${yield* ourAgent('connect-four', TEN_MINUTES)}:depth=1` : `${minute}:${MS}`,
  );
  const [what, most] = isLong
    ? [`at one ply, after ${TEN_MINUTES} s`, 0.7 * bare]
    : [`at ${MS}, after ${MINUTE} s`, 0.05];
  yield {
    what: `Errors ${what}`,
    measured: percent(share),
    target: `at most ${percent(most)}`,
    met: share <= most,
  };
}

/** Five minutes on two threads are ten of CPU. */
async function* tuned(name: string): AsyncGenerator<Row> {
  const [plain, evolved] = [yield* ourAgent(name, 300), yield* ourAgent(name, 300, '--tune')];
  const result = await match({
    game: GAMES[name][0],
    a: `${evolved}:${MS}`,
    b: `${plain}:${MS}`,
    games: 200,
    seed: TEST_SEED,
  });
  yield scoreRow(`With --tune against without, ${MS} each`, result, 0.55);
}

const rowsFor = (
  prefix: string,
  names: string[],
  run: (name: string, folder?: string) => AsyncGenerator<Row>,
): Record<string, Benchmark> =>
  Object.fromEntries(names.map((name) => [`${prefix}-${name}`, (folder?: string) => run(name, folder)]));

export const STRENGTH: Record<string, Benchmark> = {
  ...rowsFor('release', Object.keys(GAMES), againstRelease),
  'solved-minute': () => solvedPositions(false),
  'solved-longer': () => solvedPositions(true),
  ...rowsFor('longer', ['othello', 'dice-overflow', 'hex'], againstAMinute),
  workers: busyWorkers,
  ...rowsFor('tune', ['hex', 'breakthrough'], tuned),
};
