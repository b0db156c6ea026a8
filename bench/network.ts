import { identity } from '@x/core';
import { diceOverflow } from '@x/games';
import { match, train, type TrainProgress } from '@x/lab';
import { searchAgent } from '@x/minimax';
import { createGameNetwork, createNetworkSchool, type Encoding, roundRobin } from '@x/mlp-de';
import { ratesOf, ratioRow, type Row, scoreRow } from './row';

const FORMS: Record<string, Encoding> = {
  "the paper's 25-96-25": { inputs: 'scaled', view: 'absolute', symmetry: false },
  'the default network': { inputs: 'one-hot', view: 'mover', symmetry: true },
};

/** Whole generations, so the main thread's share and the copying count too. The first few start the threads. */
async function generationRate(workers: number): Promise<number> {
  const marks: { games: number; ms: number }[] = [];
  const onProgress = ({ games }: TrainProgress): void => void marks.push({ games, ms: performance.now() });
  await train({
    game: 'dice-overflow',
    method: 'mlp-de',
    settings: { backpropSteps: 0, evolves: 'weights' },
    steps: 20,
    workers,
    tests: false,
    onProgress,
  });
  const [first, last] = [marks[2], marks[19]];
  return (1000 * (last.games - first.games)) / (last.ms - first.ms);
}

export async function* tournament(): AsyncGenerator<Row> {
  const game = diceOverflow();
  for (const [name, encoding] of Object.entries(FORMS)) {
    const networks = identity(encoding.symmetry ? 6 : 14).map((seed) =>
      createGameNetwork(game, encoding, 96, seed),
    );
    const pairings = roundRobin(networks.length, (pairing) => pairing);
    const schools = [false, true].map((plain) =>
      createNetworkSchool(game, encoding, { teacher: searchAgent(game, { depth: 1 }), plain }),
    );
    const [tuned, twin] = await ratesOf(
      ...schools.map((school) => () => school.playPairings(networks, pairings).length),
    );
    yield ratioRow(`Kernel against its twin, ${name}`, tuned, twin, 'games/s', 4);
  }
  const rates = [0, 0];
  for (const workers of [1, 2, 2, 1]) rates[workers - 1] += (await generationRate(workers)) / 2;
  yield ratioRow('Two threads against one', rates[1], rates[0], 'games/s', 1.7);
}

export async function* network(): AsyncGenerator<Row> {
  const { agent } = await train({ game: 'dice-overflow', method: 'mlp-de', steps: 220, tests: false });
  yield { what: 'mlp-de for 220 steps', measured: `${agent.model.hidden} hidden nodes` };
  for (const [b, floor] of [
    ['random', 0.97],
    ['pattern', 0.95],
    ['highest', 0.6],
    ['search:depth=2'],
  ] as const) {
    yield scoreRow(
      `No search against ${b}`,
      await match({ game: 'dice-overflow', a: agent, b, games: 1000, seed: 2 }),
      floor,
    );
  }
}
