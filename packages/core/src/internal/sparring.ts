import { type Game, OVER, signOf } from '../game';
import type { KernelMemory, RulesKernel } from '../kernel';
import { deriveSeed, Random } from '../random';
import { materialOf, surveyMoves } from './move-survey';

/** A player's move in the position that the rules hold. */
export type Chooser = (seed: number) => number;

/** Two entrants, by index, who play so many pairs of games. Bouts with one seed have the same openings and luck. */
export interface Bout {
  a: number;
  b: number;
  pairs: number;
  /** The chance that a move is random. */
  noise: number;
  /** The share of the pairs in which one side begins by taking all that it can. */
  greed: number;
  seed: number;
}

/** How much better `a` does than `b`, from -1 to 1. */
export type Sparring = (a: Chooser, b: Chooser, terms: Omit<Bout, 'a' | 'b'>) => number;

/**
 * Players that only meet their like can all learn to keep few pieces, which a greedy opponent then takes.
 * So where there are captures, half of their games have such an opponent for a while.
 */
export const greedFor = (game: Game): number => (surveyMoves(game).hasCaptures ? 0.5 : 0);

/** Plays the move that leaves it the largest lead in pieces. */
function greedyChooser(game: Game, { functions }: RulesKernel, memory: KernelMemory): Chooser {
  const { turn, moves, play, undo, cells } = functions;
  const list = memory.allocate(4 * game.moveRange);
  const [material, cellCount] = [Int8Array.from(materialOf(game)), game.board.coordinates.length];
  return (seed) => {
    const [sign, count, { words, bytes }] = [signOf(turn()), moves(list), memory];
    let best = 0;
    for (let tried = 0, most = -Infinity; tried < count; tried++) {
      const move = words[list / 4 + ((seed + tried) % count)];
      play(move);
      let lead = 0;
      for (let cell = cells(), end = cell + cellCount; cell < end; cell++) lead += material[bytes[cell]];
      undo();
      if (sign * lead <= most) continue;
      most = sign * lead;
      best = move;
    }
    return best;
  };
}

/**
 * Games that tell two players apart sooner than a count of wins does. A win counts for more the wider its margin is,
 * or in a game that has no margins, the sooner it comes. Half of the pairs that have no greedy side open with random
 * plies, and all others begin at the real start.
 */
export function sparring(game: Game, rules: RulesKernel, memory: KernelMemory): Sparring {
  const { turn, moves, play, restart, result, margin } = rules.functions;
  const list = memory.allocate(4 * game.moveRange);
  const cells = game.board.coordinates.length;
  const hasMargins = game.start().margin !== undefined;
  const greedy = greedyChooser(game, rules, memory);

  function playGame(first: Chooser, second: Chooser, noise: number, greed: number, seed: number): number {
    const random = new Random(seed);
    const [greedySide, greedyPlies] =
      random.float() < greed ? [random.below(2), random.below(cells)] : [0, 0];
    const openingPlies = greedyPlies > 0 ? 0 : random.below(2) * game.openingPlies;
    let ply = 0;
    for (restart(); ply < game.plyLimit && turn() !== OVER; ply++) {
      const isRandom = random.float() < noise || ply < openingPlies;
      const chooser = ply < greedyPlies && turn() === greedySide ? greedy : turn() ? second : first;
      play(isRandom ? memory.words[list / 4 + random.below(moves(list))] : chooser(random.bits()));
    }
    if (turn() !== OVER) return 0;
    const width = hasMargins ? Math.min(1, Math.abs(margin()) / cells) : cells / (cells + ply);
    return (result() * (1 + 2 * width)) / 3;
  }

  return (a, b, { pairs, noise, greed, seed }) => {
    rules.load(game.start());
    let lead = 0;
    for (let pair = 0; pair < pairs; pair++) {
      const luck = deriveSeed(seed, pair);
      lead += playGame(a, b, noise, greed, luck) - playGame(b, a, noise, greed, luck);
    }
    return lead / (2 * pairs);
  };
}
