import { playMatch } from '@x/arena';
import { randomAgent } from '@x/core';
import { connectFour, defineGame, diceOverflow, othello, pawns } from '@x/games';
import { mctsAgent, searchAgent } from '@x/minimax';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compilePerceptron, createGameNetwork, createNetworkSchool, networkAgent, roundRobin } from '..';
import kalah from '../../../../examples/games/kalah.js';
import { seeds } from '../../../../tests/random-play';

const TUNED = { inputs: 'one-hot', view: 'mover', symmetry: true };
const PAPER = { inputs: 'scaled', view: 'absolute', symmetry: false };
const encodings = fc.record({
  inputs: fc.constantFrom('one-hot', 'scaled'),
  view: fc.constantFrom('mover', 'absolute'),
  symmetry: fc.boolean(),
  scores: fc.constantFrom('squares', 'positions'),
  openSquares: fc.boolean(),
});

test.each(
  [diceOverflow({ size: 4 }), othello(), pawns(), defineGame(kalah)].map((game) => [game.name, game]),
)('on %s the kernel and its twin give the same bits', (_, game) => {
  const teacher = game.evaluator ? searchAgent(game, { depth: 2 }) : mctsAgent(game, { nodes: 4 });
  fc.assert(
    fc.property(
      encodings,
      fc.integer({ min: 1, max: 40 }),
      fc.constantFrom('softmax', 'squared'),
      seeds,
      (encoding, hidden, loss, seed) => {
        const networks = [0, 1].map((index) => createGameNetwork(game, encoding, hidden, seed ^ index));
        const [tuned, twin] = [false, true].map((plain) => {
          const school = createNetworkSchool(game, encoding, { teacher, plain });
          return [
            school.playPairings(
              networks,
              roundRobin(2, () => seed),
            ),
            school.imitate(networks[0], { examples: 120, rate: 0.05, loss, seed }),
          ];
        });
        expect(tuned).toEqual(twin);
      },
    ),
    { numRuns: 8 },
  );
});

test("the paper's form is 25-H-25 on its scale: red plays the highest output, and blue the lowest", () => {
  const game = diceOverflow();
  const network = createGameNetwork(game, PAPER, 10, 3);
  expect([network.inputs, network.outputs]).toEqual([25, 25]);
  const inputs = [0.15, 0.9, 0.45, 0.3, 0, ...new Array(15).fill(0), -0.75, -0.6, -0.9, -0.15, 0];
  const outputs = compilePerceptron(network)(inputs);
  const rank = (side) =>
    networkAgent(game, PAPER, network).rank(game.parse(`r1r6r3r2./...../...../...../b5b4b6b1. ${side}`));
  expect(rank('r')).toEqual([0, 1, 2, 3].sort((a, b) => outputs[b] - outputs[a]));
  expect(rank('b')).toEqual([20, 21, 22, 23].sort((a, b) => outputs[a] - outputs[b]));
});

test.each([
  ['dice-overflow, tuned', diceOverflow(), TUNED, 'softmax', 0.9, 250_000],
  ["dice-overflow, in the paper's form", diceOverflow(), PAPER, 'squared', 0.75, 250_000],
  // The positions after two moves differ in two cells, so an example teaches less, and this needs more of them.
  ['connect-four, by the position after each move', connectFour(), TUNED, 'softmax', 0.85, 400_000],
])('imitation learns %s', (_, game, encoding, loss, floor, examples) => {
  const untrained = createGameNetwork(game, encoding, 32, 1);
  const school = createNetworkSchool(game, encoding, { teacher: searchAgent(game, { depth: 3 }) });
  const { network } = school.imitate(untrained, { examples, rate: 0.01, loss, seed: 1 });
  const [before, after] = [untrained, network].map((weights) =>
    playMatch(game, networkAgent(game, encoding, weights), randomAgent(game), { games: 2000, seed: 99 }),
  );
  expect(after.interval[0]).toBeGreaterThan(Math.max(floor, before.interval[1]));
});
