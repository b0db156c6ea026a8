import { playMatch } from '@x/arena';
import { legalMoves, Random } from '@x/core';
import { connectFour, ticTacToe } from '@x/games';
import { expect, test } from 'vitest';
import { plain, playLine } from '../../../../tests/random-play';
import { mctsAgent, searchAgent } from '..';
import { alphaBetaAgent } from '../internal';
import { treeThinker } from './thinker';

const game = connectFour();
const evaluator = { evaluate: (position) => game.evaluator.evaluate(position) / 32 };

test('an evaluator makes tree search much stronger than its own one ply, and than playouts', () => {
  const guided = mctsAgent(game, { evaluator, nodes: 60 });
  for (const other of [searchAgent(game, { depth: 1 }), mctsAgent(game, { nodes: 60 })])
    expect(playMatch(game, guided, other, { games: 30 }).interval[0]).toBeGreaterThan(0.5);
});

test('it proves wins and losses, and leaves the position as it was', () => {
  const rules = plain(ticTacToe());
  const agent = alphaBetaAgent(rules, {
    evaluator: { evaluate: () => 0 },
    thinker: treeThinker,
    nodes: 20_000,
  });
  const lost = playLine(rules, 'a1 b1 b2');
  const before = lost.format();
  const { move, value } = agent.analyse(lost);
  expect([lost.moveName(move), value, lost.format()]).toEqual(['c3', -Infinity, before]);
  expect(agent.analyse(playLine(rules, 'a1 b1')).value).toBe(Infinity);
});

test('a budget of nodes is kept and repeats, and a full tree still gives a move', () => {
  const position = playLine(game, 'd d');
  for (const nodes of [1, 500]) {
    const agent = alphaBetaAgent(game, { evaluator, thinker: treeThinker, nodes });
    expect(agent.analyse(position)).toEqual({ ...agent.analyse(position), nodes });
  }
  const cramped = alphaBetaAgent(game, { evaluator, thinker: treeThinker, ms: 60_000, table: 0.001 });
  expect(legalMoves(game, position)).toContain(cramped.move(position, new Random(1)));
});
