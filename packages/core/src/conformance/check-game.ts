import { type Game, KernelMemory, legalMoves, OVER, parseMove, type Position, Random } from '@x/core';
import { checkSymmetries } from './check-symmetries';
import { expectRefusal, expectSame, expectTrue } from './expectations';

function candidatesOf(game: Game, position: Position): number[] {
  const buffer = new Int32Array(game.moveRange);
  return [...buffer.subarray(0, position.candidates?.(buffer) ?? position.moves(buffer))];
}

/** Everything that can be seen of a position. */
function observe(game: Game, position: Position): object {
  const over = position.turn() === OVER;
  return {
    turn: position.turn(),
    cells: [...position.cells()],
    moves: legalMoves(game, position),
    ...(over
      ? { result: position.result(), margin: position.margin?.() ?? position.result() }
      : {
          candidates: candidatesOf(game, position),
          movesLeft: position.movesLeft?.() ?? -1,
          hash: position.hash?.(),
          value: Math.fround(game.evaluator?.evaluate(position) ?? 0),
        }),
  };
}

interface KernelProbe {
  load(position: Position): void;
  play(move: number): void;
  undo(): void;
  observe(): object;
}

function probeKernel(game: Game): KernelProbe | undefined {
  const memory = new KernelMemory();
  const rules = game.kernel?.(memory);
  if (!rules) return undefined;
  const kernel = rules.functions;
  const out = memory.allocate(4 * game.moveRange);
  const listed = (count: number): number[] => [...memory.words.subarray(out / 4, out / 4 + count)];
  return {
    load: rules.load,
    play: kernel.play,
    undo: kernel.undo,
    observe: () => ({
      turn: kernel.turn(),
      cells: [...memory.bytes.subarray(kernel.cells(), kernel.cells() + game.board.coordinates.length)],
      moves: listed(kernel.moves(out)),
      ...(kernel.turn() === OVER
        ? { result: kernel.result(), margin: kernel.margin() }
        : {
            candidates: listed(kernel.candidates(out)),
            movesLeft: kernel.movesLeft(),
            hash: kernel.hash(),
            value: kernel.evaluate(),
          }),
    }),
  };
}

function checkPosition(game: Game, position: Position): void {
  const moves = legalMoves(game, position);
  const { coordinates, states } = game.board;
  expectSame('there are moves exactly while the game is on', moves.length > 0, position.turn() !== OVER);
  expectSame('no move is listed twice', new Set(moves).size, moves.length);
  expectTrue(
    'moves are below moveRange',
    moves.every((move) => move >= 0 && move < game.moveRange),
  );
  expectSame('cells fill the board', position.cells().length, coordinates.length);
  expectTrue(
    'cells hold known states',
    position.cells().every((state) => state < states.length),
  );
  expectSame('notation reads back', observe(game, game.parse(position.format())), observe(game, position));
  if (position.turn() === OVER)
    return expectTrue('a result is 1, 0 or -1', [1, 0, -1].includes(position.result()));
  const candidates = candidatesOf(game, position);
  expectTrue(
    'candidates are legal',
    candidates.length > 0 && candidates.every((move) => moves.includes(move)),
  );
}

function checkOneGame(game: Game, kernel: KernelProbe | undefined, random: Random, maxPlies: number): void {
  const position = game.start();
  const seen = [observe(game, position)];
  kernel?.load(position);
  checkPosition(game, position);
  while (position.turn() !== OVER && seen.length <= maxPlies) {
    const moves = legalMoves(game, position);
    const move = moves[random.below(moves.length)];
    expectSame('move names read back', parseMove(game, position, position.moveName(move)), move);
    position.play(move);
    kernel?.play(move);
    seen.push(observe(game, position));
    checkPosition(game, position);
    if (kernel) expectSame(`the kernel agrees at ${position.format()}`, kernel.observe(), seen.at(-1));
  }
  for (const earlier of seen.slice(0, -1).reverse()) {
    position.undo();
    kernel?.undo();
    expectSame('undo restores everything', observe(game, position), earlier);
    if (kernel) expectSame("the kernel's undo restores everything", kernel.observe(), earlier);
  }
}

function checkLoading(game: Game, kernel: KernelProbe, random: Random): void {
  const position = game.start();
  for (let ply = 0; position.turn() !== OVER && ply < game.plyLimit; ply++) {
    kernel.load(position);
    expectSame(`the kernel loads ${position.format()}`, kernel.observe(), observe(game, position));
    const moves = legalMoves(game, position);
    position.play(moves[random.below(moves.length)]);
  }
}

/** Plays random games, and throws at the first break of the `Game` contract, its kernel's included. */
export function checkGame(game: Game, { games = 10, seed = 1, maxPlies = game.plyLimit } = {}): void {
  const random = new Random(seed);
  const kernel = probeKernel(game);
  expectRefusal('nonsense is not a position', () => game.parse('?'));
  for (let played = 0; played < games; played++) {
    checkOneGame(game, kernel, random, maxPlies);
    checkSymmetries(game, random, maxPlies);
  }
  if (kernel) checkLoading(game, kernel, random);
}
