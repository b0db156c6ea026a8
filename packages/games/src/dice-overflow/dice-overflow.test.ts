import { playMatch } from '@x/arena';
import { KernelMemory, legalMoves, OVER, Random, randomAgent } from '@x/core';
import { perft } from '@x/minimax';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plain, playLine, seeds } from '../../../../tests/random-play';
import { describeWithData, readData } from '../../../../tests/shared-data';
import { formatLayout } from '../grid/notation';
import { diceOverflow } from '.';
import { pipsOf } from './position';

const games = [2, 3, 4, 5, 6, 7].map((size) => diceOverflow({ size }));
const pips = (cells) => cells.reduce((sum, state) => sum + pipsOf(state), 0);

/** Boards crowded with sixes, where chains are long, and a legal move on each. */
const situations = fc.constantFrom(...games).chain((game) => {
  const state = fc.oneof(fc.constantFrom(6, 12), fc.nat(12));
  const count = game.moveRange;
  return fc
    .tuple(fc.array(state, { minLength: count, maxLength: count }), fc.nat(1), fc.nat())
    .map(([cells, mover, pick]) => ({ game, cells: Uint8Array.from(cells), mover, pick }))
    .filter(({ cells }) => cells.some((cell) => cell > 6) && cells.some((cell) => cell > 0 && cell <= 6))
    .map(({ pick, ...rest }) => {
      const moves = legalMoves(game, positionOf(rest));
      return { ...rest, move: moves[pick % moves.length] };
    });
});

const positionOf = ({ game, cells, mover }) => game.parse(formatLayout(game, cells, mover));

function cellsAfter(situation) {
  const position = positionOf(situation);
  position.play(situation.move);
  return position.cells();
}

/** The rule as it is stated, with overflowing dice taken in a random order. */
function byTheBook({ game, cells, mover, move }, seed) {
  const { cols: size } = game.board;
  const random = new Random(seed);
  const values = Array.from(cells, pipsOf);
  const touched = new Set([move]);
  let [overflows, lost] = [0, 0];
  values[move]++;
  for (let full; (full = [...values.keys()].filter((cell) => values[cell] > 6)).length > 0; overflows++) {
    if (overflows > 100_000) throw new Error('the chain does not end');
    const cell = full[random.below(full.length)];
    const [row, col] = [Math.floor(cell / size), cell % size];
    values[cell] -= 4;
    for (const [r, c] of [
      [row - 1, col],
      [row + 1, col],
      [row, col - 1],
      [row, col + 1],
    ]) {
      if (r < 0 || c < 0 || r >= size || c >= size) lost++;
      else values[r * size + c] += Math.sign(touched.add(r * size + c).size);
    }
  }
  return {
    cells: cells.map((state, cell) => (touched.has(cell) ? 6 * mover + values[cell] : state)),
    overflows,
    lost,
  };
}

describe('the chain reaction', () => {
  const holds = (check) => fc.assert(fc.property(situations, seeds, check), { numRuns: 200 });

  test('ends, on the same board in whatever order dice overflow', () => {
    holds((situation, seed) => void expect(cellsAfter(situation)).toEqual(byTheBook(situation, seed).cells));
  });

  test('leaves no die above 6', () => {
    holds(({ cells, mover, ...rest }) => {
      const changed = cellsAfter({ cells, mover, ...rest }).filter((state, cell) => state !== cells[cell]);
      expect(changed).not.toHaveLength(0);
      expect(changed.every((state) => state > 6 * mover && state <= 6 * mover + 6)).toBe(true);
    });
  });

  test('conserves pips, apart from those that leave the edge', () => {
    holds(
      (situation, seed) =>
        void expect(pips(cellsAfter(situation))).toBe(
          pips(situation.cells) + 1 - byTheBook(situation, seed).lost,
        ),
    );
  });

  test('commutes with the eight symmetries', () => {
    holds((situation) => {
      const { symmetries } = situation.game.board;
      expect(new Set(symmetries.map(String)).size).toBe(8);
      for (const symmetry of symmetries) {
        const image = (cells) => cells.map((_, cell) => cells[symmetry.indexOf(cell)]);
        expect(
          cellsAfter({ ...situation, cells: image(situation.cells), move: symmetry[situation.move] }),
        ).toEqual(image(cellsAfter(situation)));
      }
    });
  });

  test('commutes with the colour swap', () => {
    holds((situation) => {
      const swap = (cells) => cells.map((state) => situation.game.board.swap.states[state]);
      expect(cellsAfter({ ...situation, cells: swap(situation.cells), mover: 1 - situation.mover })).toEqual(
        swap(cellsAfter(situation)),
      );
    });
  });

  test('is wholly restored by undo', () => {
    holds((situation) => {
      const position = positionOf(situation);
      const observe = () => [
        position.format(),
        position.turn(),
        position.hash(),
        situation.game.evaluator.evaluate(position),
      ];
      const before = observe();
      position.play(situation.move);
      position.undo();
      expect(observe()).toEqual(before);
    });
  });

  test('is the same in the kernel', () => {
    holds((situation) => {
      const memory = new KernelMemory();
      const { load, functions } = situation.game.kernel(memory);
      const position = positionOf(situation);
      load(position);
      functions.play(situation.move);
      position.play(situation.move);
      expect(memory.bytes.slice(functions.cells(), functions.cells() + situation.cells.length)).toEqual(
        position.cells(),
      );
      expect(functions.turn()).toBe(position.turn());
    });
  });
});

describe('on 5x5', () => {
  const game = diceOverflow();

  test('the start and the evaluator are as stated', () => {
    expect(game.start().format()).toBe('...../.r5.../...../...b5./..... r');
    expect(game.evaluator.evaluate(game.parse('r1r6.../...../...../...b5./..... b'))).toBe(4 + 9 - 8);
  });

  test('pattern has a small lead over random, and highest a large one', () => {
    const against = (name) => playMatch(game, game.baselines[name], randomAgent(game), { games: 2000 }).score;
    expect(against('pattern')).toBeCloseTo(0.61, 1);
    expect(against('highest')).toBeGreaterThan(0.98);
  });

  describeWithData('Dice Overflow reference data', () => {
    const rows = (name) =>
      readData(`dice-overflow/${name}`)
        .toString()
        .trim()
        .split('\n')
        .slice(1)
        .map((line) => line.split('\t'));

    test('every move matches', () => {
      expect(rows('moves.tsv').length).toBeGreaterThan(100);
      for (const [before, name, after, overflows, winner] of rows('moves.tsv')) {
        const start = game.parse(before);
        const position = playLine(game, name, game.parse(before));
        const move = legalMoves(game, start).find((legal) => start.moveName(legal) === name);
        expect(position.format()).toBe(after);
        expect(position.turn() !== OVER ? '-' : position.result() > 0 ? 'red' : 'blue').toBe(winner);
        expect(byTheBook({ game, cells: start.cells(), mover: start.turn(), move }, 1).overflows).toBe(
          Number(overflows),
        );
      }
    });

    test('every perft count matches', () => {
      for (const [text, ...counts] of rows('perft.tsv')) {
        for (const rules of [game, plain(game)])
          expect(counts.map((_, depth) => String(perft(rules, game.parse(text), depth + 1)))).toEqual(counts);
      }
    });
  });
});
