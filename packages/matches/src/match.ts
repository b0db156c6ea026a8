import type { MatchOptions, MatchResult } from '@x/arena';
import type { GeneralGame } from '@x/core';
import { requireTwoPlayers } from '@x/core/internal';
import {
  checkStarts,
  type Contestant,
  type EngineFigures,
  isEngine,
  readEngine,
  runEngineMatch,
} from '@x/engines/internal/node';
import { agentFor, type MatchHooks } from '@x/methods/internal';
import { type AgentSource, namesEngine, referTo } from '@x/methods/internal/node';
import { type GameSource, readOpenings, type RunOptions, withGame } from '@x/workbench/internal/node';
import { withRecordFile } from './record-games';
import { runMatch } from './run-match';

export interface MatchRequest extends Omit<MatchOptions, 'openings'>, RunOptions, MatchHooks {
  game: GameSource;
  /** A list, or the path of a file of positions, transcripts or Gomocup openings. */
  openings?: MatchOptions['openings'] | string;
}

/** The reason for every forfeit is in its game's record, so a few notes are enough. */
const MAX_NOTES = 10;

export type MatchOutcome = MatchResult & Partial<EngineFigures>;

async function admit(game: GeneralGame, source: AgentSource): Promise<Contestant> {
  const contestant = namesEngine(source)
    ? await readEngine(requireTwoPlayers(game, 'an outside engine'), source)
    : await referTo(game, source);
  if (isEngine(contestant)) await checkStarts(contestant);
  else agentFor(game, contestant);
  return contestant;
}

/** Sets up everything that `match` and `tournament` share, and refuses a bad agent before any game is played. */
export function withContestants<Value>(
  sources: readonly AgentSource[],
  { game: source, workers, queue, callLimit, onNote, openings, ...options }: MatchRequest,
  use: (play: (a: number, b: number) => Promise<MatchOutcome>, game: GeneralGame) => Promise<Value>,
): Promise<Value> {
  const holdsCode = sources.some((agent) => typeof agent !== 'string' && 'move' in agent);
  const notes = new Set<string>();
  const tasks = new URL('./worker/index.js', import.meta.url);
  const running = { workers, queue, callLimit, signal: options.signal, onNote, tasks, holdsCode };
  return withGame(source, running, async (game, runner) => {
    const contestants: Contestant[] = [];
    for (const agent of sources) contestants.push(await admit(game, agent));
    const list = typeof openings === 'string' ? await readOpenings(game, openings) : openings;
    const games = options.games ?? (list && !options.sprt ? game.sides.length * list.length : undefined);
    const terms = { ...options, games, openings: list };
    return use((...seats) => {
      const [a, b] = seats.map((seat) => contestants[seat]);
      if (!isEngine(a) && !isEngine(b)) return runMatch(game, runner, [a, b], terms);
      const onForfeit = (side: number, reason: string): void => {
        const note = `${sources[seats[side]]} forfeits a game: it ${reason}`;
        if (notes.size < MAX_NOTES && !notes.has(note)) onNote?.(note);
        notes.add(note);
      };
      return runEngineMatch(requireTwoPlayers(game), runner, [a, b], { ...terms, onForfeit });
    }, game);
  });
}

interface MatchSides {
  a: AgentSource;
  b: AgentSource;
  /** A new file for the games, one a line, which `replay` reads. */
  record?: string;
}

/**
 * Plays each opening with A in every seat in turn and B in the others, on the same luck and on every core. By default
 * about 100 games, or one round for each listed opening.
 */
export function match({ a, b, record, ...request }: MatchRequest & MatchSides): Promise<MatchOutcome> {
  return withRecordFile(record, [a, b], request, (onGame, open) =>
    withContestants([a, b], { ...request, onGame }, async (play, game) => {
      await open(game);
      return play(0, 1);
    }),
  );
}
