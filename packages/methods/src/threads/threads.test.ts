import { BroadcastChannel } from 'node:worker_threads';
import { legalMoves, Random } from '@x/core';
import { othello } from '@x/games';
import { loadGame } from '@x/lab';
import { openAgent } from '@x/methods/internal/node';
import { alphaBetaAgent } from '@x/minimax/internal';
import { treeThinker } from '@x/minimax/internal/tree';
import { afterEach, expect, test, vi } from 'vitest';
import { randomPosition } from '../../../../tests/random-play';

afterEach(() => vi.restoreAllMocks());

test('a helper on another thread sends its leader what it finds', async () => {
  const posted = vi.spyOn(BroadcastChannel.prototype, 'postMessage');
  const game = await loadGame('othello');
  const [agent, position] = [await openAgent(game, 'search:ms=20,threads=2'), game.start()];
  const move = () => expect(legalMoves(game, position)).toContain(agent.move(position, new Random(1)));
  move();
  // The leader's own channel hears only the others.
  const [channel] = posted.mock.contexts;
  const heard = new Promise((resolve) => (channel.onmessage = ({ data }) => resolve(data)));
  const calling = setInterval(() => channel.postMessage({ position: position.format() }), 200);
  expect((await heard.finally(() => clearInterval(calling))).length).toBeGreaterThan(0);
  move();
  expect(agent.settings).toMatchObject({ ms: 20, threads: 2 });
});

test.each([
  ['alpha-beta', undefined],
  ['a tree', treeThinker],
])("%s gets further with a team's news than alone", (_, thinker) => {
  const game = othello();
  const evaluator = thinker && { evaluate: (position) => game.evaluator.evaluate(position) / 100 };
  const analyse = (position, nodes, trade) =>
    alphaBetaAgent(game, { evaluator, thinker, nodes, ms: 1e7, team: { place: 0, trade } }).analyse(position);
  // Trades go by the clock.
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now++);
  const batches = [];
  const helped = (found, take) => (batches.splice(0).forEach(take), true);
  const gains = [1, 2, 3, 4, 5, 6].map((seed) => {
    const position = randomPosition(game, seed, 20);
    analyse(position, 30_000, (found) => batches.push(found) > 0);
    // The first search uses the news up.
    return analyse(position, 1000, helped).depth - analyse(position, 1000, helped).depth;
  });
  expect(gains.reduce((sum, gain) => sum + gain)).toBeGreaterThanOrEqual(3);
});

test.each([
  ['search:nodes=100,threads=2', 'goes with ms alone'],
  ['search:ms=5,depth=3,threads=2', 'goes with ms alone'],
  ['mcts:ms=5,threads=2', 'is for search and for agent files'],
  ['search:ms=5,threads=0', 'threads must be'],
])('%s is refused', async (spec, message) => {
  await expect(openAgent(await loadGame('othello'), spec)).rejects.toThrow(message);
});
