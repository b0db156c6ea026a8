import { Random } from '@x/core';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { seeds } from '../../../../../tests/random-play';
import { reduxAction } from '../actions';
import { Notation } from '../notation';
import { VERSIONS } from '../versions.fixture';
import { actingPlayer, Flow } from './flow';
import { generatedGame, MOVE_NAMES } from './generated-game.fixture';

const ACTIONS = [
  ...MOVE_NAMES.flatMap((move) => [1, 2].map((amount) => ({ move, args: [amount] }))),
  ...['endTurn', 'endStage', 'endPhase'].map((event) => ({ event, args: [] })),
];

const plain = (value) => JSON.parse(JSON.stringify(value));

/** The dice that the real game would roll next. */
function diceOf({ part, styled }, randomState) {
  let api;
  const game = { moves: { take: styled(({ random }) => void (api = random)) } };
  const { InitializeGame, CreateGameReducer } = part('internal');
  const real = () => {
    if (!api) {
      const start = InitializeGame({ game });
      const state = { ...start, plugins: { ...start.plugins, random: randomState } };
      CreateGameReducer({ game })(state, reduxAction({ move: 'take', args: [] }, '0'));
    }
    return api;
  };
  return {
    float: () => real().Number(),
    below: (count) => Math.floor(count * real().Number()),
    shuffle: (items) => items.splice(0, items.length, ...real().Shuffle(items)),
  };
}

/** A game that ends before its first turn has only part of a `ctx`. */
const comparable = ({ G, ctx, plugins }) =>
  plain({ G, ctx: ctx.turn > 0 ? ctx : ctx.gameover, players: plugins?.player?.data });

function followReducer(seed, version, met, complaints) {
  const { InitializeGame, CreateGameReducer } = version.part('internal');
  const { game, match } = generatedGame(seed, version);
  const flow = new Flow(generatedGame(seed, version).game, match);
  const reduce = CreateGameReducer({ game });
  complaints.mockClear();
  let theirs;
  try {
    theirs = InitializeGame({ game, ...match });
  } catch (error) {
    // It cannot `revert` in a game's first turn.
    return expect(error.message).toContain('is not iterable');
  }
  const start = () => flow.start(diceOf(version, { data: { seed } }));
  if (complaints.mock.calls.join().includes('declared action invalid'))
    return expect(start).toThrow('the start of the game is invalid');

  const random = new Random(seed);
  let ours = start();
  const notation = new Notation(flow, new Set(['turn', 'numMoves']), ours);
  // Through text, a state may lose only what has no effect on the rest of the game.
  let written = ours;
  for (let ply = 0; ply < 30; ply++) {
    expect(comparable(ours)).toEqual(comparable(theirs));
    expect([written.G, written.ctx.gameover]).toEqual([ours.G, ours.ctx.gameover]);
    if (ours.ctx.gameover !== undefined) return met.add('the end');
    if (ours.ctx.activePlayers && Object.keys(ours.ctx.activePlayers).length !== 1)
      return expect(() => actingPlayer(ours.ctx)).toThrow(/Simultaneous|no player can move/);
    // Phases that end in a circle are left without a last look at endIf, which text cannot know.
    if (flow.ending(ours)) return expect(ours.ctx.phase).toBeNull();
    // The reducer itself goes on with NaN or nobody in a game whose first turn never began, or whose order ran out.
    if (ours.ctx.turn === 0 || ours.ctx.currentPlayer === 'undefined') return;

    const action = ACTIONS[random.below(ACTIONS.length)];
    const before = JSON.stringify(ours);
    const next = flow.step(ours, action, diceOf(version, theirs.plugins.random));
    expect(JSON.stringify(ours)).toBe(before);
    // The reducer changes parts of its input, even for an action that it turns down.
    const reduced = reduce(plain(theirs), reduxAction(action, actingPlayer(ours.ctx)));
    expect(next === undefined).toBe(reduced.transients !== undefined);
    if (reduced.transients) met.add(reduced.transients.error.type);
    if (!next) continue;
    const text = plain(ply % 2 ? notation.write(written) : notation.essence(written));
    written = flow.step(notation.read(text), action, diceOf(version, theirs.plugins.random));
    [ours, theirs] = [next, reduced];
    if (ours.ctx.phase) met.add('a phase');
    if (ours.ctx._prevActivePlayers.length > 0) met.add('a stage to go back to');
  }
}

afterEach(() => vi.restoreAllMocks());

test.each(VERSIONS)('generated games go as they do in the reducer of $version', (version) => {
  const [complaints] = ['error', 'log'].map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  const met = new Set();
  fc.assert(
    fc.property(seeds, (seed) => void followReducer(seed, version, met, complaints)),
    { numRuns: 150, endOnFailure: true },
  );
  expect([...met].sort()).toEqual([
    'a phase',
    'a stage to go back to',
    'action/invalid_move',
    'action/plugin_invalid',
    'action/unavailable_move',
    'the end',
  ]);
});

test('moves that share a copy of G get the verdicts that they would alone', () => {
  const version = VERSIONS[1];
  fc.assert(
    fc.property(seeds, (seed) => {
      const { game, match } = generatedGame(seed, version);
      const flow = new Flow({ ...game, plugins: [], phases: {}, turn: {} }, match);
      const state = flow.start(new Random(1));
      const alone = ACTIONS.filter(
        (action) => flow.step(state, action, new Random(1)) || !flow.wasRefusedByMove,
      );
      expect(flow.accepted(state, ACTIONS)).toEqual(alone);
    }),
    { numRuns: 200 },
  );
});
