import {
  type Agent,
  deriveSeed,
  type Evaluator,
  type Game,
  hostRules,
  InputError,
  KernelMemory,
  OVER,
  Random,
  type RulesKernel,
} from '@x/core';
import type { Genome } from '@x/neat';
import { type Encoding, readEncoding } from './players/encoding';
import type { Judge } from './players/judge';
import { linkJudge } from './players/player';

export interface Fixtures {
  /** Each is met on so many random openings, in both colours. */
  opponents: readonly Genome[];
  openings: number;
  /** The chance that a move is random. */
  noise: number;
  /** Every player gets the same openings and the same luck, so that their scores compare. */
  seed: number;
}

/** Each player's score, from 0 to 1. */
export type Referee = (players: readonly Genome[], fixtures: Fixtures) => number[];

/** Rules, judgement and search on one memory. `bestMove` is that of the seat which the judge is using. */
export function linkTable(
  game: Game,
  encoding: Partial<Encoding>,
  searchWith: (evaluator: Evaluator) => Agent,
): { memory: KernelMemory; rules: RulesKernel; judge: Judge; bestMove(seed: number): number } {
  if (game.start().turn() === OVER) throw new InputError(`${game.name} is over before it starts`);
  const memory = new KernelMemory();
  const rules = game.kernel?.(memory) ?? hostRules(game, memory);
  const judge = linkJudge(game, readEncoding(game, encoding), rules, memory);
  const evaluator = { evaluate: judge.evaluate, kernel: () => judge.evaluate };
  const bestMove = judge.policy?.choose ?? searchWith(evaluator).kernel?.(rules, memory).bestMove;
  if (!bestMove)
    throw new InputError('the referee needs a search with a kernel, such as one of a fixed depth');
  return { memory, rules, judge, bestMove };
}

/**
 * Plays networks against each other, with rules, search and judgement in WebAssembly. `searchWith`
 * supplies a search with a kernel, for networks that judge positions rather than squares.
 */
export function createReferee(
  game: Game,
  encoding: Partial<Encoding>,
  searchWith: (evaluator: Evaluator) => Agent,
): Referee {
  const { memory, rules, judge, bestMove } = linkTable(game, encoding, searchWith);
  const { turn, moves, play, restart, result } = rules.functions;
  const list = memory.allocate(4 * game.moveRange);

  const playGame = (first: number, second: number, noise: number, seed: number): number => {
    const random = new Random(seed);
    restart();
    for (let ply = 0; ply < game.plyLimit && turn() !== OVER; ply++) {
      judge.use(turn() ? second : first);
      const isRandom = ply < game.openingPlies || random.float() < noise;
      play(isRandom ? memory.words[list / 4 + random.below(moves(list))] : bestMove(random.bits()));
    }
    return turn() === OVER ? result() : 0;
  };

  return (players, { opponents, openings, noise, seed }) => {
    rules.load(game.start());
    const rivals = opponents.map((genome, index) => judge.seat(1 + index, genome));
    return players.map((genome) => {
      const player = judge.seat(0, genome);
      let lead = 0;
      for (let pair = 0; pair < openings * rivals.length; pair++) {
        const [rival, luck] = [rivals[pair % rivals.length], deriveSeed(seed, pair)];
        lead += playGame(player, rival, noise, luck) - playGame(rival, player, noise, luck);
      }
      return 0.5 + lead / (4 * openings * rivals.length);
    });
  };
}
