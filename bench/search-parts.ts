// What each part of the selective search is worth: sequential tests of the whole against the search without it.
import { readFileSync } from 'node:fs';
import { playMatch } from '@x/arena';
import type { Agent, Game } from '@x/core';
import { type AgentFile, loadAgent, loadGame, match, train } from '@x/lab';
import { ALL_PIECES, PIECES } from '@x/minimax/internal';
import { examplePath, TEST_SEED } from './learning';
import { type Benchmark, type Row, scoreRow } from './row';

const [NODES, DEEP_NODES, SOLVER_NODES] = [2000, 12_000, 60_000];
/** Random plies after which the solver is a few moves away. */
const LATE_OPENINGS: Record<string, number> = { othello: 38, 'connect-four': 12 };
const MOST_GAMES = 160;
const HEX_STEPS = 20;

type Piece = keyof typeof PIECES;
/** Each game, with the pieces that can make no difference in it. */
const GAMES: [name: string, idle: Piece[]][] = [
  ['othello', ['repetition']],
  ['connect-four', ['repetition']],
  ['dice-overflow', ['the solver']],
  ['hex', ['repetition', 'the solver']],
];

async function fileFor(name: string): Promise<AgentFile> {
  if (name === 'hex')
    return (await train({ game: examplePath(name), steps: HEX_STEPS, tests: false, workers: 1 })).agent;
  return JSON.parse(
    readFileSync(new URL(`../apps/web/public/opponents/${name}.json`, import.meta.url), 'utf8'),
  );
}

/** Some pieces are idle in a short search, and one of nodes keeps nothing between moves. */
function trialOf(piece: Piece, name: string): { budget: object; openingPlies?: number } {
  if (piece === 'the table kept between moves') return { budget: { ms: name === 'hex' ? 3 : 0.5 } };
  if (piece === 'the solver') return { budget: { nodes: SOLVER_NODES }, openingPlies: LATE_OPENINGS[name] };
  return { budget: { nodes: piece === 'reductions' && name !== 'hex' ? DEEP_NODES : NODES } };
}

async function* partsIn(name: string, idle: Piece[]): AsyncGenerator<Row> {
  const game = (await loadGame(name === 'hex' ? examplePath(name) : name)) as Game;
  const file = await fileFor(name);
  const agent = (budget: object, kind = 'alpha-beta'): Agent =>
    loadAgent(game, { ...file, model: { ...file.model, search: { kind, margin: 1 } } }, budget);
  function test(what: string, a: Agent, b: Agent, openingPlies?: number): Row {
    const result = playMatch(game, a, b, { sprt: true, games: MOST_GAMES, seed: TEST_SEED, openingPlies });
    const row = scoreRow(what, result);
    return { ...row, measured: `${row.measured}, ${result.sprt?.verdict}` };
  }

  const nodes = { nodes: NODES };
  yield test('Against the full-width search', agent(nodes), agent({ ...nodes, depth: 64 }));
  yield test('The tree against alpha-beta', agent(nodes, 'tree'), agent(nodes));
  for (const [piece, bit] of Object.entries(PIECES)) {
    const { budget, openingPlies } = trialOf(piece as Piece, name);
    if (!idle.includes(piece as Piece))
      yield test(
        `With ${piece}`,
        agent(budget),
        agent({ ...budget, pieces: ALL_PIECES - bit }),
        openingPlies,
      );
  }
}

/** It needs a free core for each thread. */
async function* threads(): AsyncGenerator<Row> {
  const terms = { game: 'othello', games: 100, workers: 1, seed: TEST_SEED };
  const result = await match({ ...terms, a: 'search:ms=20,threads=2', b: 'search:ms=20' });
  yield scoreRow('Othello at ms=20, two threads against one', result);
}

export const SEARCH_PARTS: Record<string, Benchmark> = {
  ...Object.fromEntries(GAMES.map(([name, idle]) => [`search-parts-${name}`, () => partsIn(name, idle)])),
  'search-threads': threads,
};
