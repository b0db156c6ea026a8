import {
  type Agent,
  type Evaluator,
  type Game,
  hostRules,
  InputError,
  KernelMemory,
  legalMoves,
  OVER,
  type Position,
  type RulesKernel,
} from '@x/core';
import type { Genome } from '@x/neat';
import { directJudge } from './direct-judge';
import { type Encoding, readEncoding } from './encoding';
import { fieldJudge } from './field-judge';
import type { Judge } from './judge';
import { type NetworkGame, firstPosition } from './pieces';

export interface NetworkPlayer {
  /** For any search. */
  evaluator: Evaluator;
  /** Where moves are squares, patterns play with no search. `rank` lists the moves from best to worst. */
  policy?: Agent & { rank(position: Position): number[] };
}

export const linkJudge = (
  game: NetworkGame,
  encoding: Encoding,
  rules: RulesKernel,
  memory: KernelMemory,
): Judge => (encoding.form === 'direct' ? directJudge : fieldJudge)(game, encoding, rules, memory);

/** A judge of positions that live in JavaScript: load one into `rules`, and ask. */
export function hostJudge(game: NetworkGame, encoding: Encoding): { judge: Judge; rules: RulesKernel } {
  const memory = new KernelMemory();
  const rules = hostRules({ ...game, start: () => firstPosition(game) } as Game, memory);
  return { judge: linkJudge(game, encoding, rules, memory), rules };
}

/** What a network makes of a game for two. */
export function networkPlayer(game: Game, genome: Genome, given: Partial<Encoding> = {}): NetworkPlayer {
  const encoding = readEncoding(game, given);
  function seated(judge: Judge): Judge {
    judge.use(judge.seat(0, genome));
    return judge;
  }
  const { judge, rules } = hostJudge(game, encoding);
  const { evaluate, policy } = seated(judge);
  function load(position: Position): void {
    if (position.turn() === OVER) throw new InputError('the game is over, so there is nothing to judge');
    rules.load(position);
  }
  return {
    evaluator: {
      evaluate: (position) => (load(position), evaluate()),
      kernel: (joined, memory) => seated(linkJudge(game, encoding, joined, memory)).evaluate,
    },
    policy: policy && {
      move: (position) => (load(position), policy.choose()),
      rank(position) {
        load(position);
        const scored = legalMoves(game, position).map((move) => ({ move, worth: policy.worth(move) }));
        return scored.sort((a, b) => b.worth - a.worth).map(({ move }) => move);
      },
    },
  };
}
