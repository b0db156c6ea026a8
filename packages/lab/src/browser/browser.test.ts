import { legalMoves, OVER, parseMove, Random, randomAgent } from '@x/core';
import { inPlaceRunner } from '@x/runner';
import { train } from '@x/training';
import { expect, test } from 'vitest';
import { agentsFor, Contender, gameNamed, LiveRun, overflowWaves, winningLine } from '.';

test('the last wave of a chain reaction is the position that the rules give', () => {
  const game = gameNamed('dice-overflow');
  const [agent, random] = [randomAgent(game), new Random(3)];
  let longest = 0;
  for (let round = 0; round < 10; round++) {
    for (const position = game.start(); position.turn() !== OVER;) {
      const move = agent.move(position, random);
      const waves = overflowWaves(game, position, move);
      position.play(move);
      expect(waves.at(-1)).toEqual({ cells: position.cells(), bursting: [] });
      longest = Math.max(longest, waves.length);
    }
  }
  expect(longest).toBeGreaterThan(5);
});

test('the winning line is the longest through the last move, and does not wrap round', () => {
  const game = gameNamed('connect-four:rows=4,cols=4');
  const cells = Uint8Array.from('0001001221221221', Number);
  expect(winningLine(game.board, cells, 6).toSorted((a, b) => a - b)).toEqual([3, 6, 9, 12]);
});

test.each(['tic-tac-toe', 'dice-overflow', 'othello', 'gomoku:size=9'])(
  'every agent of %s plays at the lowest and a high level, and warms only legal moves',
  (spec) => {
    const game = gameNamed(spec);
    const position = game.start();
    const legal = legalMoves(game, position).map((move) => position.moveName(move));
    for (const name of agentsFor(game)) {
      const contender = new Contender(game, name);
      for (const level of [1, 6]) parseMove(game, position, contender.move(position.format(), level, 1));
      const { lead, heat } = contender.assess(position.format());
      expect(Math.abs(lead)).toBeLessThan(1);
      expect(Math.max(...Object.values(heat))).toBeGreaterThan(0);
      expect(legal).toEqual(expect.arrayContaining(Object.keys(heat)));
    }
  },
);

test.each([
  ['xx./oo./... x', 1, 'c1'],
  ['xx./oo./x.. o', -1, 'c2'],
])('in %s the side that can win leads, and its win is warm', (text, lead, move) => {
  const seen = new Contender(gameNamed('tic-tac-toe'), 'search').assess(text);
  expect([seen.lead, seen.heat[move]]).toEqual([lead, Math.max(...Object.values(seen.heat))]);
});

test('a live run that stops after every spell learns, and ends with the agent of train', async () => {
  const order = { game: 'connect-four', method: 'feature-td', settings: {}, seed: 5, steps: 14 };
  let run = await LiveRun.start(inPlaceRunner(), order);
  while (!run.state().progress.stopped) {
    await run.advance(0);
    run = await LiveRun.start(inPlaceRunner(), structuredClone(run.state()));
  }
  expect(run.agentFile()).toEqual((await train({ ...order, workers: 1, tests: false })).agent);
  expect(run.state().progress.curve.findLast(({ opponent }) => opponent === 'random').score).toBeGreaterThan(
    0.8,
  );
});
