import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { legalMoves, OVER, Random } from '@x/core';
import { defineGame, defineReadGame } from '@x/games';
import { loadAgent, match, resume, train } from '@x/lab';
import { openCheckpoints } from '@x/runner/checkpoints';
import { beforeAll, describe, expect, test } from 'vitest';
import kalah from '../examples/games/kalah.js';
import { evoplay, examplePath, root, temporaryFolder } from './program';

const QUICKLY = { steps: 2, workers: 1, tests: false };

/** Each position of one random game, with what the agent makes of it. */
function judgements(game, agent) {
  const [position, random, found] = [game.start(), new Random(3), []];
  while (position.turn() !== OVER) {
    const { move, value, line } = agent.analyse(position, new Random(1));
    found.push([position.moveName(move), value, line[0] === move]);
    const moves = legalMoves(game, position);
    position.play(moves[random.below(moves.length)]);
  }
  return found;
}

describe('an agent file', () => {
  let file;
  /** The same rules, which inference reads otherwise: their moves are listed as they were, but there are other cells. */
  const readOtherwise = { ...kalah, cells: ({ pits }) => pits.slice(0, 6) };
  beforeAll(async () => ({ agent: file } = await train({ game: kalah, ...QUICKLY })));

  test('holds its reading, so that loading it and moving infers nothing', () => {
    let calls = 0;
    const game = defineGame({ ...kalah, play: (state, pit) => (calls++, kalah.play(state, pit)) });
    calls = 0;
    loadAgent(game, JSON.stringify(file), { depth: 1 }).move(
      game.parse(game.start().format()),
      new Random(1),
    );
    expect([file.version, calls < 20]).toEqual([3, true]);
  });

  test('plays by its own reading, whichever the game has', () => {
    const [plain, other, light] = [defineGame(kalah), defineGame(readOtherwise), defineReadGame(kalah)];
    expect(other.board.coordinates).toHaveLength(6);
    const [wanted, ...others] = [plain, other, light].map((game) =>
      judgements(game, loadAgent(game, file, { depth: 2 })),
    );
    expect(others).toEqual([wanted, wanted]);
  });

  test('passes its reading on to a run that carries on from it', async () => {
    const { agent } = await train({ game: readOtherwise, from: file, ...QUICKLY });
    expect(agent.game).toEqual(file.game);
  });

  test('is refused by rules that have changed, and if its reading is damaged', () => {
    const renamed = {
      ...kalah,
      start: () => ({ holes: kalah.start().pits, pits: [4, 4, 4, 0, 4, 4, 4, 0], player: 0 }),
    };
    expect(() => loadAgent(defineGame(renamed), file)).toThrow('other rules');
    for (const field of ['sources', 'symmetries', 'moves', 'counters', 'swap']) {
      const reading = { ...file.game.reading, [field]: [[7]] };
      expect(() => loadAgent(defineGame(kalah), { ...file, game: { ...file.game, reading } })).toThrow(
        'damaged',
      );
    }
  });

  test('meets one of version 1 with the same games on one thread as on two', async () => {
    const path = join(temporaryFolder(), 'agent.json');
    writeFileSync(path, JSON.stringify(file));
    const old = join(root, 'tests', 'agents', 'tuples-kalah.json');
    const play = (workers) =>
      match({ game: examplePath('kalah'), a: `${path}:depth=2`, b: `${old}:depth=2`, games: 8, workers });
    expect(await play(2)).toEqual(await play(1));
  });
});

test("a checkpoint of version 1 of a user's game carries on by the cells that it began with", async () => {
  const [stored, folder] = [join(root, 'tests', 'first-reading'), temporaryFolder()];
  cpSync(join(stored, 'checkpoints'), join(folder, 'checkpoints'), { recursive: true });
  const checkpoints = await openCheckpoints(join(folder, 'checkpoints'));
  const run = await checkpoints.load('run');
  await checkpoints.save('run', { ...run, game: { ...run.game, spec: examplePath('kalah') } });
  await checkpoints.close();
  const notes = [];
  const { agent, steps } = await resume({ folder, workers: 2, onNote: (note) => notes.push(note) });
  const { game, model } = JSON.parse(readFileSync(join(stored, 'agent.json'), 'utf8'));
  expect([steps, notes, agent.version, agent.game, agent.model.layout]).toEqual([
    4,
    [],
    1,
    game,
    model.layout,
  ]);
});

describe('rules that', () => {
  const TAKE_AWAY = `const game = {
    name: 'take-away',
    start: () => ({ left: 10, player: 0 }),
    turn: (state) => state.player,
    moves: (state) => [1, 2, 3].filter((n) => n <= state.left),
    play: (state, n) => ({ left: state.left - n, player: 1 - state.player }),
    result: (state) => (state.left > 0 ? undefined : state.player === 1 ? 1 : -1),
  };`;
  function run(source, command, ...rest) {
    const path = join(temporaryFolder(), 'game.js');
    writeFileSync(path, `${TAKE_AWAY}\n${source}`);
    return evoplay([command, path, ...rest]);
  }
  const ENDLESS =
    'export default { ...game, moves(state) { while (state.left === 4); return game.moves(state); } };';

  test('log and leave a timer running spoil no result, and do not keep the command alive', () => {
    const noisy =
      "setInterval(() => console.log('tick'), 5); export default { ...game, start: () => (console.log('new'), game.start()) };";
    const verified = run(noisy, 'verify', '--json');
    expect([verified.status, JSON.parse(verified.stdout)]).toMatchObject([
      0,
      { ok: true, warnings: [], reading: { seats: 2 } },
    ]);
    expect(
      JSON.parse(run(noisy, 'match', 'random', 'random', '--games', '4', '--workers', '2', '--json').stdout)
        .games,
    ).toBe(4);
  });

  test('loop are named, with the line of play', () => {
    const { status, stdout } = run(ENDLESS, 'verify', '--json', '--call-limit', '0.5');
    expect([status, JSON.parse(stdout).fault]).toEqual([
      1,
      { kind: 'endless', message: expect.stringContaining('`moves`'), line: ['3', '3'] },
    ]);
    expect(run(ENDLESS, 'perft', '5', '--call-limit', '0.5')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/`moves`.*line of play is 3 3/),
    });
  });

  test('reach their ply limit are said to', async () => {
    const game = { ...kalah, maxPlies: 6 };
    expect(await match({ game, a: 'random', b: 'random', games: 4, workers: 1 })).toMatchObject({
      draws: 4,
      atPlyLimit: 4,
    });
    expect(run('export default { ...game, maxPlies: 3 };', 'verify').stdout).toContain(
      '500 of 500 random games reached the limit of 3 moves',
    );
  });
});
