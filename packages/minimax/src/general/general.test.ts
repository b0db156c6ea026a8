import { type GeneralGame, legalMoves, Outcomes, OVER, payoffsOf, Random, scoresOf } from '@x/core';
import { defineGame } from '@x/games';
import { createSolver, mctsAgent, perft, searchAgent } from '@x/minimax';
import { expect, test } from 'vitest';
import twenty48 from '../../../../examples/games/2048.js';
import { pigTo } from '../../../../examples/games/pig.js';

const lot = (seed, count) => new Random(seed).below(count);

/** A tree whose seats, moves, dice and scores all come from a seed. */
const randomTree = (players, seed) =>
  defineGame({
    name: 'tree',
    players,
    start: () => ({ id: seed, depth: 0 }),
    turn: ({ id }) => lot(id + 1, players),
    moves: ({ id }) => [0, 1, 2].slice(lot(id + 2, 2)),
    play({ id, depth }, move, random) {
      const first = random.below(1 + lot(id + move, 3));
      const roll = first === 1 ? 1 + 2 * random.below(2) : first;
      return { id: lot(id + 7 + 10 * move + roll, 2 ** 30), depth: depth + 1 };
    },
    result: ({ id, depth }) =>
      depth === 4 || (depth > 0 && lot(id + 3, 6) === 0)
        ? Array.from({ length: players }, (_, seat) => lot(id + 4 + seat, 4))
        : undefined,
  });

const forecaster = {
  forecast(position, out) {
    const random = new Random(position.hash() % 2 ** 30);
    const weights = [...out].map(() => 0.01 + random.float() ** 3);
    out.set(weights.map((weight) => weight / (out.length > 1 ? weights.reduce((a, b) => a + b) : 1)));
  },
};

/** Expectimax with no pruning. */
function plain(game: GeneralGame, position, depth) {
  if (position.turn() === OVER) return payoffsOf(scoresOf(position));
  if (depth === 0) {
    const out = new Float64Array(game.sides.length);
    forecaster.forecast(position, out);
    return [...out];
  }
  const seat = position.turn();
  return legalMoves(game, position)
    .map((move) => {
      const [outcomes, sum] = [new Outcomes(100), game.sides.map(() => 0)];
      do {
        position.play(move, outcomes);
        plain(game, position, depth - 1).forEach(
          (value, each) => (sum[each] += outcomes.probability * value),
        );
        position.undo();
      } while (outcomes.next());
      return sum;
    })
    .reduce((best, values) => (values[seat] > best[seat] + 1e-12 ? values : best));
}

test.each([1, 2, 3, 5])('with %i seats, pruning changes no value, and solve agrees', (players) => {
  let [nodes, lines] = [0, 0];
  for (let seed = 0; seed < 25; seed++) {
    const game = randomTree(players, 1000 * seed);
    const position = game.start(new Random(1));
    const close = (depth) => plain(game, position, depth).map((value) => expect.closeTo(value, 9));
    for (const depth of [1, 2, 3]) {
      const analysis = searchAgent(game, { depth, forecaster, table: 0.1 }).analyse(position);
      if (analysis.depth === depth) expect(analysis.values).toEqual(close(depth));
      if (depth === 3) nodes += analysis.nodes;
    }
    lines += 3 * perft(game, position, 1) + 2 * perft(game, position, 2) + perft(game, position, 3);
    expect(createSolver(game)(position).values).toEqual(close(9));
  }
  if (players === 1) expect(nodes).toBe(lines);
  else expect(nodes).toBeLessThan((players === 2 ? 0.85 : 1) * lines);
});

test('solve follows the cycles of Pig, as in Neller and Presser', () => {
  const solve = (goal) => {
    const game = defineGame(pigTo(goal));
    return createSolver(game)(game.start(new Random(1)));
  };
  // The first roll above 1 wins: p = 5/6 + (1 - p)/6.
  expect(solve(2).values).toEqual([expect.closeTo(6 / 7, 10), expect.closeTo(1 / 7, 10)]);
  expect(solve(10).value).toBeCloseTo(0.7094, 4);
});

test('solve counts a low ply limit as a draw', () => {
  const game = defineGame({ ...pigTo(2), maxPlies: 1 });
  expect(createSolver(game)(game.start(new Random(1))).value).toBeCloseTo(5 / 6 + 1 / 12, 10);
});

const bet = (draw) =>
  defineGame({
    name: 'bet',
    players: 1,
    start: () => ({ won: null }),
    turn: () => 0,
    moves: () => ['safe', 'bold'],
    play: (_, move, random) => ({ won: move === 'safe' ? 4 : 10 * draw(random) }),
    result: ({ won }) => won,
  });

test('solve and perft refuse what they cannot list, and leave the position as it was', () => {
  const [game, floating] = [defineGame(twenty48), bet((random) => random.float())];
  const position = game.start(new Random(1));
  const before = position.format();
  expect(() => createSolver(game, { nodes: 2000 })(position)).toThrow('too large to solve');
  expect(position.format()).toBe(before);
  expect(() => createSolver(floating)(floating.start(new Random(1)))).toThrow('random.float');
  expect(() => perft(floating, floating.start(new Random(1)), 1)).toThrow('random.float');
});

test.each([
  ['float', (random) => random.float()],
  ['a wide draw', (random) => random.below(100_001) / 100_000],
  ['a shuffle', (random) => random.shuffle([...Array(21).keys()])[20] / 20],
  [
    'rolling until it suits',
    (random) => {
      for (;;) if (random.below(3) === 2) return random.below(2);
    },
  ],
])('search samples %s', (_, draw) => {
  const game = bet(draw);
  const position = game.start(new Random(1));
  const analyses = [...Array(20).keys()].map((seed) =>
    searchAgent(game, { depth: 1 }).analyse(position, new Random(seed)),
  );
  expect(analyses.reduce((sum, { value }) => sum + value, 0) / 20).toBeCloseTo(5, 0);
  const { move } = mctsAgent(game, { nodes: 2000 }).analyse(position, new Random(1));
  expect(position.moveName(move)).toBe('"bold"');
});

test('mcts finds the right moves of Pig', () => {
  const game = defineGame(pigTo(30));
  const choice = (state) => {
    const position = game.parse(JSON.stringify(state));
    const names = [
      createSolver(game)(position),
      mctsAgent(game, { nodes: 3000 }).analyse(position, new Random(1)),
    ];
    return names.map(({ move }) => position.moveName(move));
  };
  expect(choice({ banked: [0, 29], pot: 20, player: 0 })).toEqual(['"roll"', '"roll"']);
  expect(choice({ banked: [5, 0], pot: 2, player: 1 })).toEqual(['"roll"', '"roll"']);
});

test('every level answers, and a deadline stops a search that could go on for ever', () => {
  const game = defineGame({ ...twenty48, evaluate: ({ score }) => score });
  const position = game.start(new Random(1));
  const nodes = [1, 4, 6, 7].map(
    (level) => searchAgent(game, { level }).analyse(position, new Random(1)).nodes,
  );
  expect(nodes).toEqual(nodes.toSorted((a, b) => a - b));
  expect(nodes[3]).toBe(7000);
  expect(searchAgent(game, { ms: 5 }).analyse(position).depth).toBeLessThan(6);
});
