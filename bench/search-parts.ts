// What each part of the selective search is worth: sequential tests of the whole against the search without it.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { playMatch } from '@x/arena';
import type { Agent, Game } from '@x/core';
import { type AgentFile, loadAgent, loadGame, match, train } from '@x/lab';
import { PIECES } from '@x/minimax/internal';
import { examplePath, TEST_SEED } from './learning';
import { type Benchmark, type Row, scoreRow } from './row';

const NODES = 2000;
const MOST_GAMES = 160;
const HEX_STEPS = 20;
const ALL_PIECES = Object.values(PIECES).reduce((sum, piece) => sum + piece);

type Piece = keyof typeof PIECES;
/** Each game, with the pieces that can make no difference in it. */
const GAMES: [name: string, idle: Piece[]][] = [
  ['othello', ['repetition']],
  ['connect-four', ['repetition']],
  ['dice-overflow', ['the solver']],
  ['hex', ['repetition', 'the solver']],
];

async function trainHex(): Promise<string> {
  const out = mkdtempSync(join(tmpdir(), 'evoplay-'));
  try {
    await train({ game: examplePath('hex'), steps: HEX_STEPS, out, tests: false, workers: 1 });
    return readFileSync(join(out, 'agent.json'), 'utf8');
  } finally {
    rmSync(out, { recursive: true });
  }
}

async function* partsIn(name: string, idle: Piece[]): AsyncGenerator<Row> {
  const game = (await loadGame(name === 'hex' ? examplePath(name) : name)) as Game;
  const shipped = new URL(`../apps/web/public/opponents/${name}.json`, import.meta.url);
  const file: AgentFile = JSON.parse(name === 'hex' ? await trainHex() : readFileSync(shipped, 'utf8'));
  const agent = (budget: object, kind = 'alpha-beta'): Agent =>
    loadAgent(game, { ...file, model: { ...file.model, search: { kind, margin: 1 } } }, budget);
  function test(what: string, a: Agent, b: Agent): Row {
    const result = playMatch(game, a, b, { sprt: true, games: MOST_GAMES, seed: TEST_SEED });
    const row = scoreRow(what, result);
    return { ...row, measured: `${row.measured}, ${result.sprt?.verdict}` };
  }

  const nodes = { nodes: NODES };
  yield test('Against the full-width search', agent(nodes), agent({ ...nodes, depth: 64 }));
  yield test('The tree against alpha-beta', agent(nodes, 'tree'), agent(nodes));
  for (const [piece, bit] of Object.entries(PIECES)) {
    // A budget of nodes keeps nothing between moves.
    const budget = bit === PIECES['the table kept between moves'] ? { ms: name === 'hex' ? 3 : 0.5 } : nodes;
    if (!idle.includes(piece as Piece))
      yield test(`With ${piece}`, agent(budget), agent({ ...budget, pieces: ALL_PIECES - bit }));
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
