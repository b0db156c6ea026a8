import { deriveSeed, KernelMemory, legalMoves, OVER, Random } from '@x/core';
import { check, connectFour, diceOverflow, gomoku, othello, pawns } from '@x/games';
import { defineGame } from '@x/games/user-game';
import { searchAgent } from '@x/minimax';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ACTIVATIONS, createReferee, networkPlayer, pictureMaker, readEncoding, shapeOf, transfer } from '..';
import hexRules from '../../../../examples/games/hex.js';
import kalahRules from '../../../../examples/games/kalah.js';
import { grownGenomes } from '../../../neat/src/networks.fixture';
import { piecesOf } from './pieces';
import { plainJudge } from './plain-judge.fixture';

const FORMS = ['patterns', 'substrate', 'direct'];
const [hex, kalah] = [hexRules, kalahRules].map((rules) => defineGame(rules));
const GAMES = [
  othello(),
  gomoku({ size: 7 }),
  diceOverflow(),
  pawns({ rows: 5, cols: 4 }),
  connectFour(),
  hex,
  kalah,
];

function genomesFor(game, encoding, seed = 1) {
  const { inputs, outputs } = shapeOf(game, encoding);
  return grownGenomes(
    { inputs: inputs.length, outputs: outputs.length, activations: ACTIVATIONS.wide, population: 4, seed },
    8,
  );
}

function* randomGame(game, seed, plies) {
  const [position, random] = [game.start(), new Random(seed)];
  for (let ply = 0; ply < plies && position.turn() !== OVER; ply++) {
    const moves = legalMoves(game, position);
    if (ply % 3 === 0) yield position;
    position.play(moves[random.below(moves.length)]);
  }
}

describe.each(GAMES.map((game) => [game.name, game]))('%s', (_, game) => {
  test.each(FORMS)('the kernel for %s agrees with its twin', (form) => {
    const anyEncoding = fc.record({
      radius: fc.nat(4),
      symmetry: fc.boolean(),
      lines: fc.boolean(),
      landmarks: fc.boolean(),
      openSquares: fc.boolean(),
    });
    fc.assert(
      fc.property(anyEncoding, fc.nat(), (given, seed) => {
        const encoding = readEncoding(game, { ...given, form });
        const [genome] = genomesFor(game, encoding, seed);
        const [{ evaluator, policy }, twin] = [
          networkPlayer(game, genome, encoding),
          plainJudge(game, encoding, genome),
        ];
        const memory = new KernelMemory();
        const rules = game.kernel?.(memory);
        const compiled = rules && evaluator.kernel(rules, memory);
        for (const position of randomGame(game, seed, 24)) {
          const wanted = twin.evaluate(position) + 0;
          rules?.load(position);
          expect([evaluator.evaluate(position) + 0, (compiled?.() ?? wanted) + 0]).toEqual([wanted, wanted]);
          if (!policy) continue;
          const worth = new Map(legalMoves(game, position).map((move) => [move, twin.worth(position, move)]));
          const ranked = [...worth.keys()].sort((a, b) => worth.get(b) - worth.get(a));
          expect([policy.move(position), policy.rank(position)]).toEqual([ranked[0], ranked]);
        }
      }),
      { numRuns: 4, examples: [[{ radius: 2, landmarks: true, openSquares: true }, 1]] },
    );
  });
});

test.each(FORMS)('with symmetry, %s judges mirror images and exchanged sides alike', (form) => {
  const game = gomoku({ size: 5 });
  const [genome] = genomesFor(game, { form });
  const value = (text, symmetry = true) =>
    networkPlayer(game, genome, { form, symmetry }).evaluator.evaluate(game.parse(text));
  const [position, turned] = ['xx.../..o../.o.../...../..... x', '....x/..o.x/...o./...../..... x'];
  expect(value(turned)).toBeCloseTo(value(position), 5);
  expect(value(turned, false)).not.toBeCloseTo(value(position, false), 5);
  expect(value('oo.../..x../.x.../...../..... o')).toBe(-value(position));
});

test("a user's stones are told from the empty square, and counts share one pattern", () => {
  const { empty, levels } = piecesOf(hex);
  expect([hex.board.states[empty].name, levels.toSorted((a, b) => a - b)]).toEqual(['.', [-16, 0, 16]]);
  expect(shapeOf(kalah).outputs).toEqual(['piece', 'squares']);
});

test.each([
  ['patterns', gomoku({ size: 7 })],
  ['substrate', othello()],
  ['direct', kalah],
])('the referee plays the games that the %s agents would', (form, game) => {
  const search = (evaluator) => searchAgent(game, { evaluator, depth: 1 });
  const genomes = genomesFor(game, { form });
  const agents = genomes
    .map((genome) => networkPlayer(game, genome, { form }))
    .map(({ policy, evaluator }) => policy ?? search(evaluator));
  function result(seats, seed) {
    const [position, random] = [game.start(), new Random(seed)];
    for (let ply = 0; position.turn() !== OVER; ply++) {
      const moves = legalMoves(game, position);
      const isRandom = ply < game.openingPlies || random.float() < 0.1;
      position.play(
        isRandom
          ? moves[random.below(moves.length)]
          : seats[position.turn()].move(position, new Random(random.bits() | 0)),
      );
    }
    return position.result();
  }
  const lead = (agent, pair) =>
    result([agent, agents[pair % 2]], deriveSeed(5, pair)) -
    result([agents[pair % 2], agent], deriveSeed(5, pair));
  const scores = createReferee(
    game,
    { form },
    search,
  )(genomes, { opponents: genomes.slice(0, 2), openings: 2, noise: 0.1, seed: 5 });
  expect(scores).toEqual(
    agents.map((agent) => 0.5 + [0, 1, 2, 3].reduce((sum, pair) => sum + lead(agent, pair), 0) / 16),
  );
  expect(new Set(scores).size).toBeGreaterThan(1);
});

describe('transfer', () => {
  const drawn = (game, genome, encoding) =>
    Object.fromEntries(pictureMaker(game, encoding)(genome).map(({ name, values }) => [name, [...values]]));
  const moved = (genome, from, to, encoding) =>
    transfer([genome], shapeOf(from, encoding), shapeOf(to, encoding))[0];

  test("gives the check game's pattern to both kinds of stone, and a side's pattern to each of its dice", () => {
    const [source, stones, dice] = [check({ size: 5 }), gomoku({ size: 9 }), diceOverflow()];
    const encoding = { symmetry: false };
    const [genome] = genomesFor(source);
    const { theirs } = drawn(source, genome);
    expect(drawn(stones, moved(genome, source, stones), encoding)).toMatchObject({
      own: theirs,
      theirs,
      'lines of own': theirs.map(() => 0),
    });
    const [player] = genomesFor(stones);
    const before = drawn(stones, player);
    expect(drawn(dice, moved(player, stones, dice))).toMatchObject({
      'own 3': before.own,
      'theirs 6': before.theirs,
      'lines of theirs 2': before['lines of theirs'],
    });
  });

  test("keeps a direct network's corners in the corners", () => {
    const [small, large, encoding] = [
      gomoku({ size: 5 }),
      gomoku({ size: 9 }),
      { form: 'direct', symmetry: false },
    ];
    const [genome] = genomesFor(small, encoding);
    const [before, after] = [
      drawn(small, genome, encoding),
      drawn(large, moved(genome, small, large, encoding), encoding),
    ];
    expect([0, 8, 40, 72, 80].map((cell) => after.squares[cell])).toEqual(
      [0, 4, 12, 20, 24].map((cell) => before.squares[cell]),
    );
  });

  test('refuses another form, and a network of another shape', () => {
    const genomes = genomesFor(hex);
    expect(() => transfer(genomes, shapeOf(hex), shapeOf(hex, { form: 'direct' }))).toThrow(
      'cannot become direct',
    );
    expect(() => transfer(genomes, shapeOf(kalah), shapeOf(hex))).toThrow(
      '2 inputs and 2 outputs, not 2 and 5',
    );
  });
});
