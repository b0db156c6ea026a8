import { othello } from '@x/games';
import { expect, test } from 'vitest';
import { chooseLayout } from '../tuples/choose-layout';
import { forEachRecord } from '../tuples/experience';
import { emptyTupleModel } from '../tuples/layout';
import { createSelfPlay } from './self-play';

const game = othello();
const { layout, weights } = emptyTupleModel(game.board, chooseLayout(game, { maxWeights: 5000 }));

/** Black and white both play their first legal move, so that every game from one position is the same. */
function recordsOf(job) {
  const search = { analyse: (position) => ({ move: firstMove(position), value: 0 }) };
  const play = createSelfPlay(game, layout, () => search);
  const { records, games } = play(weights, { exploration: 0, lambda: 1, seed: 1, ...job });
  const steps = [];
  forEachRecord(records, 64, (cells) => steps.push(cells.join()));
  return { steps, games };
}

function firstMove(position) {
  const moves = new Int32Array(game.moveRange);
  position.moves(moves);
  return moves[0];
}

function ownLine(plies) {
  const position = game.start();
  for (let ply = 0; ply < plies && position.turn() >= 0; ply++) position.play(firstMove(position));
  return position;
}

test.each([0, 0.25, 1])("with starts=%d, that share of games follows the agent's own line", (starts) => {
  const { steps, games } = recordsOf({ positions: 12_000, starts });
  const wanted = ownLine(10).cells().join();
  const share = steps.filter((cells) => cells === wanted).length / games;
  expect(Math.abs(share - starts)).toBeLessThan(0.08);
});
