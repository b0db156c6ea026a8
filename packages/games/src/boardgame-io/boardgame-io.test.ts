import { Random } from '@x/core';
import { checkGame } from '@x/core/conformance';
import { perft } from '@x/minimax';
import { describe, expect, test } from 'vitest';
import kalahBoardgame from '../../../../examples/games/kalah-boardgame.js';
import kalah from '../../../../examples/games/kalah.js';
import { gameOfExports } from '../internal';
import { defineGame, verifyRules } from '../user-game';
import { boardgameRules } from '.';
import numericOrder from './cases/numeric-order.js';
import * as heapModule from './cases/old-signature.evoplay.js';
import * as heapRules from './cases/old-signature.js';
import playerPlugin from './cases/player-plugin.js';
import secretPlugin from './cases/secret-plugin.js';
import snakeOrder from './cases/snake-order.js';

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

const SIMPLE = {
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
const INTRICATE = {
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

/** How many whole games end in each result, with every position taken through its text. */
function tally(rules) {
  const game = defineGame(rules);
  const counts = { 1: 0, 0: 0, '-1': 0 };
  function walk(text) {
    const position = game.parse(text);
    const moves = new Int32Array(game.moveRange);
    const count = position.moves(moves);
    if (count === 0) counts[position.result()]++;
    for (const move of moves.slice(0, count)) {
      position.play(move);
      walk(position.format());
      position.undo();
    }
  }
  walk(game.start().format());
  return [counts[1], counts[0], counts[-1]];
}

describe('whole games come out as they do in the reducer', () => {
  test('with the old signature, setupData and enumerate beside the game', () =>
    expect(tally(gameOfExports(heapModule, { path: 'heap.js' }).source.rules)).toEqual([5, 7, 1]));
  test('with a play order of numbers', () => expect(tally(boardgameRules(numericOrder))).toEqual([4, 0, 4]));
  test('with PluginPlayer', () => expect(tally(boardgameRules(playerPlugin))).toEqual([19, 0, 8]));
});

test('a play order with repeats survives the trip through text', () => {
  const rules = boardgameRules(snakeOrder);
  const turns = [];
  for (let state = rules.start(); rules.result(state) === undefined;) {
    turns.push(rules.turn(state));
    const next = rules.play(state, rules.moves(state)[0]);
    state = rules.adapter.read(JSON.parse(JSON.stringify(rules.adapter.write(next))));
  }
  expect(turns).toEqual([0, 1, 1, 0, 0, 1]);
});

test.each(Object.entries({ ...SIMPLE, ...INTRICATE }))(
  'notation keeps all that matters with %s',
  (_, changes) => {
    const game = defineGame(boardgameRules(race(changes), { cells: (G) => G.rows.flat() }));
    expect(() => checkGame(game, { games: 5, maxPlies: 40 })).not.toThrow();
  },
);

test('both forms of Kalah are one game, in the stated notation', () => {
  const [game, reference] = [defineGame(boardgameRules(kalahBoardgame)), defineGame(kalah)];
  expect(perft(game, game.start(), 6)).toBe(perft(reference, reference.start(), 6));
  expect(game.start().format()).toBe('{"G":{"pits":[4,4,4,4,4,4,0,4,4,4,4,4,4,0]},"currentPlayer":"0"}');
  const rules = boardgameRules(kalahBoardgame);
  expect(JSON.stringify(rules.moves(rules.start())[0])).toBe('{"move":"sow","args":[0]}');
});

test('missing moves get the module to write', () => {
  expect(() => gameOfExports(heapRules, { path: 'games/old-signature.js' })).toThrow(
    `Save this as games/old-signature.evoplay.js, fill in the arguments, and name that file as the game:

export { HeapGame } from './old-signature.js';
export const boardgameVersion = '0.49';
// One entry for every choice of arguments. Entries that the game finds invalid are skipped.
export const enumerate = (G, ctx, playerID) => [
  { move: 'take', args: [/* stones */] },
];`,
  );
});

test.each([
  [
    { playerView: ({ G, playerID }) => ({ ...G, rows: [G.rows[playerID]] }) },
    {},
    'hides G.rows from player 0',
  ],
  [{ playerView: ({ G }) => (G.total > 9 ? {} : G) }, {}, 'Hidden information'],
  [{ playerView: () => ({}), ai: undefined }, {}, 'Hidden information'],
  [secretPlugin, {}, 'the plugin "prize" hides its data'],
  [{ turn: { activePlayers: { all: 'bid' } } }, {}, 'players 0 and 1 are active at once in the stage "bid"'],
  [
    { turn: { onMove: ({ G, events }) => void (G.total > 9 && events.setActivePlayers({ all: null })) } },
    {},
    'Simultaneous',
  ],
  [{ playerView: ({ G }) => G.hands[0] }, {}, 'a playerView threw'],
  [{ ai: undefined }, {}, 'ai.enumerate'],
  [{}, { readResult: ({ winner }) => ({ 0: 1 })[winner] }, 'readResult gives nothing'],
  [{}, { enumerate: () => {} }, 'enumerate must give an array'],
  [{}, { numPlayers: 9 }, 'from 1 to 8, not 9'],
  [{ minPlayers: 3 }, { numPlayers: 2 }, 'minPlayers is 3'],
  [{ validateSetupData: (data) => (data ? undefined : 'no map') }, {}, 'no map'],
  [{}, { boardgameVersion: 0.5 }, "text such as '0.49'"],
  [{ moves: { replace: ({ G }) => G.total++ } }, {}, 'replace returns 0'],
  [{ endIf: ({ G }) => G.total >= 12 && { winner: G.rows[0][1] === 2 ? 'red' : '0' } }, {}, 'readResult'],
])('a game that cannot be searched is refused at the start: %#', (changes, options, reason) => {
  expect(() => boardgameRules(race(changes), options)).toThrow(reason);
});

test('a view that only adds to G hides nothing', () => {
  const rules = boardgameRules(race({ playerView: ({ G, playerID }) => ({ me: playerID, ...G }) }));
  expect(verifyRules(rules, { games: 2 })).toBeUndefined();
});

test('a plugin that never reads its own data leaves none in the state', () => {
  let ticks = 0;
  const effects = { name: 'effects', api: () => ({}), flush: () => ({ id: ticks++ }) };
  expect(verifyRules(boardgameRules(race({ plugins: [effects] })), { games: 2 })).toBeUndefined();
});

test('a hook that changes G where trials never went leaves earlier states alone', () => {
  const rules = boardgameRules(
    race({ turn: { onEnd: ({ G }) => void (G.total < 0 && G.notes.push('rare')) } }),
  );
  const state = rules.adapter.read({ G: { ...rules.start().G, total: -9 }, currentPlayer: '0' });
  for (const action of [
    { event: 'endTurn', args: [] },
    { move: 'yield', args: [] },
  ])
    expect(rules.play(state, action).G.notes).toEqual(['rare']);
  expect(state.G.notes).toEqual([]);
});

test('readResult reads any other ending, with G at hand', () => {
  const rules = boardgameRules(race({ endIf: ({ G }) => G.total > 0 && 'over' }), {
    readResult: (_, G) => (G.total === 1 ? -1 : 1),
  });
  expect(rules.result(rules.play(rules.start(), { move: 'replace', args: [] }))).toBe(-1);
});

describe('dice and seats', () => {
  const dice = {
    minPlayers: 3,
    setup: ({ ctx, random }) => ({
      deck: random.Shuffle([1, 2, 3, 4, 5, 6]),
      points: Array(ctx.numPlayers).fill(0),
    }),
    turn: { maxMoves: 1 },
    moves: { draw: ({ G, playerID, random }) => void (G.points[playerID] += G.deck.pop() * random.D4()) },
    endIf: ({ G }) => G.deck.length === 0 && { scores: G.points },
    ai: { enumerate: () => [{ move: 'draw' }] },
  };

  test('a game rolls with the luck that it is given, and a die asks for its own odds', () => {
    const game = defineGame(boardgameRules(dice));
    expect([game.sides.length, game.hasChance]).toEqual([3, true]);
    const position = game.start(new Random(1));
    const { G } = JSON.parse(position.format());
    expect(position.format()).toBe(JSON.stringify({ G, currentPlayer: '0' }));
    const asked = [];
    const moves = new Int32Array(game.moveRange);
    while (position.moves(moves) > 0) position.play(moves[0], { below: (sides) => (asked.push(sides), 1) });
    expect(asked).toEqual([4, 4, 4, 4, 4, 4]);
    expect(position.scores()).toEqual([0, 1, 2].map((seat) => 2 * (G.deck[5 - seat] + G.deck[2 - seat])));
  });

  test('a roll that trials never met says what to export', () => {
    const rare = race({
      moves: { ...race().moves, gamble: ({ G, random }) => void (G.total += random.D6()) },
    });
    const gamble = (rules) =>
      rules.play(rules.start(), { move: 'gamble', args: [] }, rules.chance ? new Random(1) : undefined);
    expect(() => gamble(boardgameRules(rare))).toThrow('chance = true');
    expect(gamble(boardgameRules(rare, { chance: true })).G.total).toBeGreaterThan(0);
  });
});
