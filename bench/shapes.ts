import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { match, train } from '@x/lab';
import { type Benchmark, percent, scoreRow } from './row';

const MODULE = fileURLToPath(new URL('../packages/games/src/inference/dressed.fixture.ts', import.meta.url));
const SHAPES = ['array', 'rows', 'objects', 'pieces', 'map', 'fen', 'bitboards'];
const [SECONDS, DEPTH, GAMES] = [20, 4, 200];
const MOST_BEHIND = 0.1;

async function scoreOf(shape: string): Promise<{ result: Awaited<ReturnType<typeof match>>; games: number }> {
  const game = `${MODULE}#${shape}`;
  const folder = await mkdtemp(join(tmpdir(), 'evoplay-shapes-'));
  try {
    const { games } = await train({ game, seconds: SECONDS, tests: false, out: folder });
    const a = `${join(folder, 'agent.json')}:depth=${DEPTH}`;
    return { games, result: await match({ game, a, b: `search:depth=${DEPTH}`, games: GAMES, seed: 2 }) };
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** One game of draughts in each shape of state, against a search that counts material. */
export const shapes: Benchmark = async function* () {
  const byHand = await scoreOf('byHand');
  yield scoreRow(`With cells and grid written by hand (${byHand.games} games of training)`, byHand.result);
  for (const shape of SHAPES) {
    const { result, games } = await scoreOf(shape);
    const row = scoreRow(
      `As ${shape} (${games} games of training)`,
      result,
      byHand.result.score - MOST_BEHIND,
    );
    yield { ...row, target: `within 10 points of ${percent(byHand.result.score)}` };
  }
};
