import { playMatch } from '@x/arena';
import { legalMoves, OVER, Random, randomAgent, signOf } from '@x/core';
import { connectFour, defineGame, gomoku, othello, ticTacToe } from '@x/games';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import kalah from '../../../examples/games/kalah.js';
import { playLine, positionsOf, seeds } from '../../../tests/random-play';
import { geneticAgent, greedyAgent } from '.';
import { startEvolution } from './evolution';
import { lineFitness, moveLines, NO_MOVE } from './move-lines';
import { createOutlook } from './outlook';

const board = gomoku({ size: 15 });
const choices = (agent, position) =>
  [
    ...new Set(
      Array.from({ length: 12 }, (_, seed) => position.moveName(agent.move(position, new Random(seed)))),
    ),
  ].sort();

test.each(
  [gomoku({ size: 6 }), gomoku({ size: 9, opening: 'outside' }), othello(), defineGame(kalah)].map((game) => [
    game.name,
    game,
  ]),
)('every chromosome of every generation is legal play in %s', (_, game) => {
  const rules = {
    population: 6,
    elites: 1,
    selection: 'rank',
    crossover: 'uniform',
    crossoverRate: 1,
    mutationRate: 0.3,
    stagnation: 0,
  };
  const isBeside = (cells, move, { cols } = game.board) =>
    cells.some(
      (state, cell) =>
        state &&
        Math.abs(Math.floor(cell / cols) - Math.floor(move / cols)) < 2 &&
        Math.abs((cell % cols) - (move % cols)) < 2,
    );
  fc.assert(
    fc.property(positionsOf(game, 30), seeds, (text, seed) => {
      const position = game.parse(text);
      const outlook = createOutlook(game, { mode: 'attack', guard: false })(position);
      const evolution = startEvolution(
        moveLines(position, outlook, 12, () => false),
        rules,
        seed,
      );
      for (let generation = 0; generation < 3; generation++) {
        evolution.tell(evolution.ask().map((genes) => lineFitness(position, outlook, genes, 3)));
        for (const genes of evolution.ask()) {
          const line = game.parse(text);
          const isLegal = (move) => {
            if (line.turn() === OVER) return move === NO_MOVE;
            const isNear = game.name !== 'gomoku' || line.stoneCount < 3 || isBeside(line.cells(), move);
            return isNear && legalMoves(game, line).includes(move) && (line.play(move), true);
          };
          expect(new Set(Array.from(genes, isLegal))).toEqual(new Set([true]));
        }
      }
      expect(position.format()).toBe(text);
    }),
    { numRuns: 15 },
  );
});

test('a gene sums the structures on its four lines, and a chromosome its first genes', () => {
  const position = playLine(board, 'h8 j9 i8 a1');
  const [j8, k8] = [7 * 15 + 9, 7 * 15 + 10];
  const outlook = (mode) => createOutlook(board, { mode, guard: true })(position);
  // On j8, x makes a three and three ones. o would make a two, and three ones.
  expect([outlook('attack').fitness(j8), outlook('defence').fitness(j8)]).toEqual([
    503 + 13 / 2,
    503 / 2 + 13,
  ]);
  // Then on k8, x would make an open four and three ones, and o makes a two and three ones.
  const sums = [1, 2].map((prediction) => lineFitness(position, outlook('attack'), [j8, k8], prediction));
  expect(sums).toEqual([509.5, 509.5 + 10_003 + 13 / 2]);
});

test('attack makes its own open four where defence blocks the other side', () => {
  const position = playLine(board, 'f4 f12 g4 g12 h4 h12');
  for (const create of [
    greedyAgent,
    (game, options) => geneticAgent(game, { ...options, form: 'paper', prediction: 1 }),
  ]) {
    expect(choices(create(board, { mode: 'attack' }), position)).toEqual(['e4', 'i4']);
    expect(choices(create(board, { mode: 'defence' }), position)).toEqual(['e12', 'i12']);
  }
});

test.each([
  [board, 'a1 a9 b1 b9 c1 c9 d1 d9', 'e1'],
  [board, 'a1 a9 b1 b9 c1 c9 o15 d9', 'e9'],
  [connectFour(), 'a b a b a b', 'a'],
  [connectFour(), 'a b a b g b', 'b'],
])('it always wins or blocks at once, unless it is bare: %#', (game, line, move) => {
  const weak = { population: 2, iterations: 1, mode: 'defence' };
  expect(choices(geneticAgent(game, weak), playLine(game, line))).toEqual([move]);
  expect(choices(geneticAgent(game, { ...weak, guard: false }), playLine(game, line)).length).toBeGreaterThan(
    1,
  );
});

test('it opens in the centre, and keeps to an opening rule', () => {
  expect(choices(geneticAgent(board), board.start())).toEqual(['h8']);
  const game = gomoku({ size: 9, opening: 'outside' });
  const position = playLine(game, 'e5 e4');
  expect(legalMoves(game, position)).toContain(geneticAgent(game).move(position, new Random(1)));
});

test("the paper's form runs 20 iterations of 20 genes, or with ms for as long as it may", () => {
  const evolve = (options) =>
    geneticAgent(board, { form: 'paper', ...options }).evolve(playLine(board, 'h8 h9'), new Random(1));
  expect(evolve({})).toMatchObject({ iterations: 20, line: { length: 20 } });
  expect(evolve({})).toEqual(evolve({}));
  expect(evolve({ iterations: 1 }).fitness).toBeLessThan(evolve({}).fitness);
  const started = performance.now();
  evolve({ ms: 60 });
  expect(performance.now() - started).toBeGreaterThanOrEqual(60);
  expect(() => geneticAgent(board, { genes: 2, prediction: 3 })).toThrow('prediction must be at most');
});

test.each([connectFour(), defineGame(kalah)].map((game) => [game.name, game]))(
  'given generations enough, opposed genes reach the minimax value in %s',
  (_, game) => {
    const evaluator = { evaluate: (position) => position.hash() % 1000 };
    function minimax(position, depth) {
      if (depth === 0) return evaluator.evaluate(position);
      const values = legalMoves(game, position).map((move) => {
        position.play(move);
        return [minimax(position, depth - 1), position.undo()][0];
      });
      return position.turn() === 0 ? Math.max(...values) : Math.min(...values);
    }
    const agent = geneticAgent(game, { evaluator, prediction: 3, iterations: 150 });
    fc.assert(
      fc.property(positionsOf(game, 3), seeds, (text, seed) => {
        const position = game.parse(text);
        const { fitness } = agent.evolve(position, new Random(seed));
        expect([fitness * signOf(position.turn()), position.format()]).toEqual([minimax(position, 3), text]);
      }),
      { numRuns: 8, seed: 1 },
    );
  },
);

test("opposed genes beat greedy at Gomoku, where the paper's lose", () => {
  const game = gomoku({ size: 11 });
  const against = (options) =>
    playMatch(game, geneticAgent(game, { iterations: 2, ...options }), greedyAgent(game), { games: 60 });
  expect(against({}).interval[0]).toBeGreaterThan(0.5);
  expect(against({ form: 'paper', genes: 3 }).interval[1]).toBeLessThan(0.5);
});

test('with no time at all it still has a legal move, and the bare player is the paper form', () => {
  const position = playLine(board, 'h8 h9');
  expect(legalMoves(board, position)).toContain(
    geneticAgent(board, { ms: 0.01 }).move(position, new Random(1)),
  );
  const line = (options) =>
    geneticAgent(board, { iterations: 1, ...options }).evolve(position, new Random(1)).line;
  expect([line({}).length, line({ guard: false })]).toEqual([4, line({ form: 'paper' })]);
});

test.each([board, ticTacToe(), connectFour(), othello()].map((game) => [game.name, game]))(
  'both agents beat random play at %s',
  (_, game) => {
    for (const agent of [geneticAgent(game, { genes: 3, iterations: 3, population: 8 }), greedyAgent(game)])
      expect(playMatch(game, agent, randomAgent(game), { games: 40 }).interval[0]).toBeGreaterThan(0.5);
  },
);
