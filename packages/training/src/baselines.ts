import type { MatchResult } from '@x/arena';
import { type GeneralGame, isDuel } from '@x/core';
import { runMatch } from '@x/matches/internal';
import type { AgentFile, AgentReference } from '@x/methods/internal';
import type { SearchBudget } from '@x/minimax';
import type { Runner } from '@x/runner';

const BARE_GAMES = 200;
const TIMED_GAMES = 200;
const TIMED_MS = 1;
/** With no random moves, two agents would play the same two games from the real start over and over. */
export const START_NOISE = 0.03;

export const SHALLOW_SEARCH = 'search:depth=2';

/** With dice or many seats even two plies can cost thousands of positions, so there the usual opponent counts them. */
export const affordable = (game: GeneralGame, opponent: string): string =>
  opponent === SHALLOW_SEARCH && !isDuel(game) ? `${SHALLOW_SEARCH},nodes=100` : opponent;

/** A match from random openings. */
export interface BaselineScore extends MatchResult {
  opponent: string;
  /** The trained agent's own budget, as settings. */
  budget: SearchBudget;
  /** The same two from the real start, with 3% random moves. */
  fromStart?: MatchResult;
}

/** A match that measures a trained agent. */
export interface TestMatch {
  opponent: AgentReference;
  budget: SearchBudget;
  games: number;
  seed: number;
  noise?: number;
  /** A slow game plays fewer games than asked. */
  seconds?: number;
  signal?: AbortSignal;
}

/** Plays from random openings, and then half as long from the real start. */
export async function testAgent(
  game: GeneralGame,
  runner: Runner,
  file: AgentFile,
  { opponent, budget, ...options }: TestMatch,
): Promise<MatchResult & Pick<BaselineScore, 'fromStart'>> {
  const agents = [{ name: 'agent', settings: budget, file }, opponent];
  const result = await runMatch(game, runner, agents, options);
  if (options.signal?.aborted) return result;
  const fromStart = await runMatch(game, runner, agents, {
    ...options,
    games: game.sides.length * Math.ceil(options.games / 2 / game.sides.length),
    seconds: options.seconds && options.seconds / 2,
    openingPlies: 0,
    noise: START_NOISE,
  });
  return { ...result, fromStart };
}

/** The model's own judgement against each simple player, and then the agent against both searches at equal time. */
export function baselineMatches(
  game: GeneralGame,
  bareBudget: SearchBudget,
): Pick<BaselineScore, 'opponent' | 'budget' | 'games'>[] {
  const simple = ['random', ...Object.keys(game.baselines ?? {}), affordable(game, SHALLOW_SEARCH)];
  return [
    ...simple.map((opponent) => ({ opponent, budget: bareBudget, games: BARE_GAMES })),
    ...['search', 'mcts'].map((name) => ({
      opponent: `${name}:ms=${TIMED_MS}`,
      budget: { ms: TIMED_MS },
      games: TIMED_GAMES,
    })),
  ];
}

/** Says plainly how the agent stands against the searches that need no training. */
export const verdicts = (scores: readonly BaselineScore[]): string[] =>
  scores
    .filter(({ budget }) => budget.ms !== undefined)
    .map(({ opponent, score, interval, seats = 2, fromStart }) => {
      const name = opponent.split(':')[0];
      const proviso = fromStart && fromStart.score <= 1 / seats ? ', but not from the real start' : '';
      if (interval[0] > 1 / seats) return `At equal time the agent is stronger than ${name}${proviso}.`;
      return `At equal time the agent is no better than ${name}${score > 1 / seats ? ', as far as these games can tell' : ''}.`;
    });
