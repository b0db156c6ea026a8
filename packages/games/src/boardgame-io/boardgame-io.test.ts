import { createRequire } from 'node:module';
import { Random } from '@x/core';
import { checkGame } from '@x/core/conformance';
import { perft, searchAgent } from '@x/minimax';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import kalahBoardgame from '../../../../examples/games/kalah-boardgame.js';
import kalah from '../../../../examples/games/kalah.js';
import { seeds } from '../../../../tests/random-play';
import { defineGame } from '../user-game';
import { boardgameBot, boardgameRules } from '.';
import { readGameover } from './gameover';
import { reduxAction } from './reducer';

const require = createRequire(import.meta.url);
const internal = require('boardgame.io/internal');
const internals = () => internal;

/** A race to 12 on a board whose rows start as one shared array. */
const race = (changes = {}) => ({
  setup: () => ({ total: 0, rows: new Array(2).fill([0, 0]), notes: [] }),
  moves: {
    add({ G, playerID }, amount) {
      G.rows[playerID][amount % 2]++;
      if (amount === 3 && G.total % 2 === 1) return 'INVALID_MOVE';
      G.total += amount;
    },
    replace: ({ G }) => ({ ...G, total: G.total + 1 }),
    free: { move: ({ G }) => void G.total++, noLimit: true },
    yield: ({ G, events }) => void (G.total++, events.endTurn()),
    again: ({ G, ctx, events }) =>
      void (G.total++, events.endTurn({ next: ctx.currentPlayer }), events.endTurn()),
    resign: ({ G, playerID, events }) =>
      G.total < 9 ? 'INVALID_MOVE' : void events.endGame({ winner: 1 - playerID }),
  },
  endIf: ({ G, ctx }) => G.total >= 12 && { winner: ctx.currentPlayer },
  ai: {
    enumerate: (G, ctx, playerID) => [
      { move: 'add', args: [2] },
      { type: 'MAKE_MOVE', payload: { type: 'add', args: [3], playerID } },
      ...['replace', 'free', 'yield', 'again', 'resign'].map((move) => ({ move })),
      ...(ctx.numMoves > 0 ? [{ event: 'endTurn' }] : []),
    ],
  },
  ...changes,
});

const note =
  (label) =>
  ({ G, ctx }) =>
    void G.notes.push(`${label} ${ctx.turn} ${ctx.currentPlayer} ${ctx.numMoves}`);

const DIRECT = {
  'no limits': {},
  maxMoves: { turn: { maxMoves: 1 } },
  'minMoves and maxMoves': { turn: { minMoves: 2, maxMoves: 3 } },
  moveLimit: { turn: { moveLimit: 2 } },
  hooks: {
    turn: {
      onBegin: note('begin'),
      onEnd: note('end'),
      onMove: note('move'),
      endIf: ({ G }) => G.total % 4 === 0,
    },
    onEnd: note('over'),
  },
  'its own order': { turn: { maxMoves: 1, order: { first: () => 0, next: ({ G }) => G.total % 2 } } },
  'an end that depends on the turn': {
    turn: { maxMoves: 2 },
    endIf: ({ G, ctx }) => (ctx.turn > 4 || (G.total > 7 && ctx.currentPlayer === '1')) && { draw: true },
  },
};

const staged = {
  ...race().moves,
  yield: ({ G, events }) =>
    void (G.total++, events.setActivePlayers({ others: 'reply', minMoves: 1, maxMoves: 1 })),
};
const THROUGH_REDUCER = {
  phases: {
    phases: {
      opening: { start: true, next: 'main', turn: { maxMoves: 1 }, endIf: ({ G }) => G.total > 4 },
      main: { turn: { maxMoves: 2 } },
    },
  },
  stages: { moves: staged, turn: { stages: { reply: { moves: { add: staged.add } } } } },
  setStage: {
    moves: {
      ...staged,
      yield: ({ G, events }) => void (G.total++, events.setStage({ stage: 'reply', maxMoves: 1 })),
    },
    turn: { stages: { reply: { moves: { add: staged.add } } } },
  },
  'events in hooks': { turn: { onMove: ({ G, events }) => void (G.total % 3 === 0 && events.endTurn()) } },
  'the second player first': { turn: { order: { first: () => 1, next: ({ ctx }) => 1 - ctx.playOrderPos } } },
};

function expectSameAsReducer(makeGame, options) {
  const rules = boardgameRules(makeGame(), options);
  const real = makeGame();
  const reduce = internal.CreateGameReducer({ game: real });
  const essence = ({ G, ctx }) => [
    G,
    ctx.currentPlayer,
    ctx.turn,
    ctx.numMoves,
    ctx.phase,
    ctx.activePlayers,
    ctx.gameover,
  ];
  const quiet = ['error', 'log'].map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  fc.assert(
    fc.property(seeds, (seed) => {
      const random = new Random(seed);
      let [ours, theirs] = [rules.start(), internal.InitializeGame({ game: real, numPlayers: 2 })];
      for (let ply = 0; ply < 100; ply++) {
        expect(essence(ours)).toEqual(essence(theirs));
        if (rules.result(ours) !== undefined) break;
        const moves = rules.moves(ours);
        const move = moves[random.below(moves.length)];
        theirs = reduce(theirs, reduxAction(move, String(rules.turn(ours))));
        expect(theirs.transients).toBeUndefined();
        ours = rules.play(ours, move);
      }
    }),
    { numRuns: 60 },
  );
  for (const spy of quiet) spy.mockRestore();
}

describe('the direct path equals the real reducer, without calling it', () => {
  test.each(Object.entries(DIRECT))('with %s', (_, changes) =>
    expectSameAsReducer(() => race({ ...changes, turn: { ...changes.turn } })),
  );
  test('on Kalah', () => expectSameAsReducer(() => ({ ...kalahBoardgame })));
});

describe('the reducer takes over', () => {
  test.each(Object.entries(THROUGH_REDUCER))('with %s', (_, changes) => {
    expect(() => boardgameRules(race(changes))).toThrow('reducer');
    expectSameAsReducer(() => race(changes), { internals });
  });
});

test.each(Object.entries({ ...DIRECT, phases: THROUGH_REDUCER.phases, stages: THROUGH_REDUCER.stages }))(
  'notation keeps all that matters with %s',
  (_, changes) => {
    const game = defineGame(boardgameRules(race(changes), { internals, cells: (G) => G.rows.flat() }));
    expect(() => checkGame(game, { games: 5, maxPlies: 40 })).not.toThrow();
  },
);

test('both forms of Kalah are one game, in the stated notation', () => {
  const [game, reference] = [defineGame(boardgameRules(kalahBoardgame)), defineGame(kalah)];
  expect(perft(game, game.start(), 6)).toBe(perft(reference, reference.start(), 6));
  expect(game.start().format()).toBe('{"G":{"pits":[4,4,4,4,4,4,0,4,4,4,4,4,4,0]},"currentPlayer":"0"}');
  expect(game.start().moveName(0)).toBe('{"move":"sow","args":[0]}');
});

test.each([
  [{ moves: { ...race().moves, replace: ({ G, random }) => void (G.total += random.D6()) } }, 'Chance'],
  [
    { ...THROUGH_REDUCER.phases, setup: ({ random }) => ({ ...race().setup(), total: random.D4() }) },
    'Chance',
  ],
  [{ playerView: ({ G, playerID }) => ({ ...G, rows: [G.rows[playerID]] }) }, 'Hidden information'],
  [{ minPlayers: 3 }, '3 or more players'],
  [{ turn: { activePlayers: { all: null } } }, 'Simultaneous'],
  [{ ai: undefined }, 'ai.enumerate'],
])('a game that cannot be searched is refused: %#', (changes, reason) => {
  expect(() => boardgameRules(race(changes), { internals })).toThrow(reason);
});

test('each known ending reads, and another needs readResult', () => {
  const endings = [
    { winner: '0' },
    { winner: 1 },
    '0',
    '1',
    { winners: ['1'] },
    { winners: ['0', '1'] },
    { draw: true },
    true,
  ];
  expect(endings.map(readGameover)).toEqual([1, -1, 1, -1, -1, 0, 0, 0]);
  expect(() => readGameover({ scores: [3, 4] })).toThrow('readResult');
  const rules = boardgameRules(race({ endIf: ({ G }) => G.total > 0 && { scores: [3, 4] } }), {
    readResult: ({ scores }) => Math.sign(scores[0] - scores[1]),
  });
  expect(rules.result(rules.play(rules.start(), { move: 'replace', args: [] }))).toBe(-1);
});

test("the bot wins a game under boardgame.io's Local", async () => {
  const { Client } = require('boardgame.io/client');
  const { Local } = require('boardgame.io/multiplayer');
  const bots = {
    1: boardgameBot((game) => searchAgent(game, { depth: 6, evaluator: game.evaluator }), {
      evaluate: ({ pits }) => pits[6] - pits[13],
    }),
  };
  const client = Client({
    game: { ...kalahBoardgame },
    multiplayer: Local({ bots }),
    playerID: '0',
    debug: false,
  });
  client.start();
  while (!client.getState()?.ctx.gameover) {
    const state = client.getState();
    if (state?.isActive) client.moves.sow(state.G.pits.findIndex(Boolean));
    await new Promise((resume) => setTimeout(resume, 10));
  }
  expect(client.getState().ctx.gameover).toEqual({ winner: '1' });
  client.stop();
});
