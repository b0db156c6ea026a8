// A new learner: a weight for everything that two neighbouring cells can show, learned by TD(λ) in self-play.
import { deriveSeed, OVER, Random, randomAgent } from '@x/core';
import { searchAgent } from '@x/minimax';

const DEFAULTS = { rate: 0.004, lambda: 0.5, exploration: 0.1, gamesPerStep: 10 };

/** Every two cells that touch, diagonally too. */
function neighbours({ coordinates }) {
  const touch = (a, b) => a && b && Math.abs(a.row - b.row) <= 1 && Math.abs(a.col - b.col) <= 1;
  return coordinates.flatMap((a, first) =>
    coordinates.flatMap((b, second) => (first < second && touch(a, b) ? [[first, second]] : [])),
  );
}

/** @type {import('@x/lab').OwnMethod} */
export function pairLearner({ game, seed, settings: given, state }) {
  const settings = { ...DEFAULTS, ...given };
  const pairs = neighbours(game.board);
  const states = game.board.states.length;
  // A trial is saved and set up again every few seconds, so all that it has learned is in its state.
  const weights = state ?? new Float32Array(pairs.length * states * states);

  const indexOf = (cells, pair) => (pair * states + cells[pairs[pair][0]]) * states + cells[pairs[pair][1]];
  function valueOf(cells) {
    let sum = 0;
    for (let pair = 0; pair < pairs.length; pair++) sum += weights[indexOf(cells, pair)];
    return sum / (1 + Math.abs(sum));
  }
  const evaluator = { evaluate: (position) => valueOf(position.cells()) };
  const [greedy, explorer] = [searchAgent(game, { evaluator, depth: 1 }), randomAgent(game)];

  /** Plays itself once, and then moves each board's value towards those that came after it. */
  function learnFromGame(random) {
    const position = game.start();
    const boards = [];
    while (position.turn() !== OVER && boards.length < game.plyLimit) {
      const player = random.float() < settings.exploration ? explorer : greedy;
      position.play(player.move(position, random));
      boards.push(position.cells().slice());
    }
    let target = position.turn() === OVER ? position.result() : 0;
    for (const cells of boards.reverse()) {
      const value = valueOf(cells);
      const change = settings.rate * (target - value);
      for (let pair = 0; pair < pairs.length; pair++) weights[indexOf(cells, pair)] += change;
      target = settings.lambda * target + (1 - settings.lambda) * value;
    }
  }

  return {
    settings,
    step(number) {
      const random = new Random(deriveSeed(seed, number));
      for (let played = 0; played < settings.gamesPerStep; played++) learnFromGame(random);
      return settings.gamesPerStep;
    },
    agent: (budget = { depth: 1 }) => searchAgent(game, { ...budget, evaluator }),
    state: () => weights,
  };
}
