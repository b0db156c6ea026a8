import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import {
  type GameRecord,
  type MatchOptions,
  type MatchResult,
  MatchTally,
  planMatch,
  type Referee,
  startPair,
} from '@x/arena';
import { type Game, identity, OVER, signOf } from '@x/core';
import type { MatchHooks } from '@x/methods/internal';
import type { Runner } from '@x/runner';
import { Forfeit } from './engine-process';
import { type Contestant, seatFor, type TakeSeat } from './seats';

/** What a match with an outside engine adds to its result. Each is for A, and then for B. */
export interface EngineFigures {
  /** Games lost by crashing, stalling, playing illegally or resigning. They count among the wins and losses. */
  forfeits: [number, number];
  /** The mean time taken, since an engine may not keep to the time that it is told. */
  msPerMove: [number, number];
}

interface Side {
  takeSeat: TakeSeat;
  forfeits: number;
  moves: number;
  ms: number;
}

/** `sides` are in the order of play. */
async function playGame(referee: Referee, sides: Side[], signal: AbortSignal): Promise<GameRecord> {
  const seats = sides.map(({ takeSeat }) => takeSeat(referee, signal));
  try {
    for (let side = referee.advance(); side !== OVER; side = referee.advance()) {
      signal.throwIfAborted();
      const { move, ms } = await seats[side].move();
      sides[side].moves++;
      sides[side].ms += ms;
      referee.play(move);
    }
  } catch (error) {
    signal.throwIfAborted();
    if (!(error instanceof Forfeit)) throw error;
    referee.forfeit(error.message);
  } finally {
    await Promise.all(seats.map((seat) => seat.leave()));
  }
  return referee.record();
}

/**
 * Like `runMatch`, when a side is an outside engine. This process keeps the games, several at once, and it
 * alone starts commands; an agent's moves are jobs. The signal drops the games in progress.
 */
export async function runEngineMatch(
  game: Game,
  runner: Runner,
  contestants: Contestant[],
  {
    signal,
    onGame,
    onForfeit,
    ...options
  }: MatchOptions & MatchHooks & { onForfeit(side: number, reason: string): void },
): Promise<MatchResult & EngineFigures> {
  // A tournament that has been stopped still needs a pair from each match, to rate its players.
  const plans = planMatch(options).slice(0, signal?.aborted ? 1 : undefined);
  const planned = plans.reduce((sum, { games }) => sum + games, 0);
  const sides = contestants.map((side) => ({
    takeSeat: seatFor(game, runner, side),
    forfeits: 0,
    moves: 0,
    ms: 0,
  }));
  const tally = new MatchTally(options);
  const finished = new Map<number, GameRecord[]>();
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  let [started, counted] = [0, 0];

  /** In the planned order, so that `sprt` stops at the same game however many are played at once. */
  function count(): void {
    for (let records; !tally.isSettled() && (records = finished.get(counted)); finished.delete(counted++)) {
      tally.add(plans[counted], records);
      records.forEach((record, index) => {
        onGame?.(record, index === 0, planned);
        if (record.forfeit === undefined) return;
        const loser = Number(record.result === signOf(index));
        sides[loser].forfeits++;
        onForfeit(loser, record.forfeit);
      });
    }
    if (tally.isSettled()) stop();
  }

  async function playPairs(): Promise<void> {
    while (started < plans.length) {
      const [pair, records] = [started++, [] as GameRecord[]];
      for (const [index, referee] of startPair(game, plans[pair]).entries())
        records.push(await playGame(referee, index === 0 ? sides : sides.toReversed(), stopper.signal));
      finished.set(pair, records);
      count();
    }
  }

  setMaxListeners(0, stopper.signal);
  signal?.addEventListener('abort', stop);
  const atOnce = Math.min(runner.workers, availableParallelism());
  // The first failure stops the other games, and is thrown only once their engines have gone.
  const failures: unknown[] = [];
  await Promise.all(
    identity(atOnce).map(() =>
      playPairs().catch((error) => {
        if (!stopper.signal.aborted || counted === 0) failures.push(error);
        stop();
      }),
    ),
  );
  signal?.removeEventListener('abort', stop);
  if (failures.length > 0) throw failures[0];

  const each = (figure: (side: Side) => number): [number, number] => [figure(sides[0]), figure(sides[1])];
  return {
    ...tally.result(),
    forfeits: each(({ forfeits }) => forfeits),
    msPerMove: each(({ moves, ms }) => ms / Math.max(1, moves)),
  };
}
