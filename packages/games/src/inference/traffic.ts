import { identity } from '@x/core';
import { share } from './field';
import type { Meaning } from './meaning';
import type { Observation } from './observation';

/** A piece going from one square to another. */
export interface Step {
  from: number;
  to: number;
  /** Low where the mover had many moves for each piece, as when pieces may fly anywhere. */
  weight: number;
}

/** What random play shows of how squares are used. */
export interface Traffic {
  /** For each square, in how many games it changed. */
  games: number[];
  /** Squares that only ever hold what no other square does. */
  walls: Set<number>;
  /** Whether every square that can change must have been seen to. */
  isCovered: boolean;
  /** Moves that took nothing, or all moves where those are few. Empty if pieces do not move. */
  steps: Step[];
  isPlacement: boolean;
}

const MIN_STEPS = 12;

function stepsOf(seen: Observation, { empty, owners, holdsCounts }: Meaning): Step[] {
  const { steps, frames } = seen.samples;
  const found = steps.flatMap((step) => {
    const [before, after, changed] = [seen.boards[step - 1], seen.boards[step], seen.changes(step)];
    const isOwn = (id: number): boolean => (owners[id] ?? frames[step - 1].turn) === frames[step - 1].turn;
    const left = changed.filter(
      (square) => isOwn(before[square]) && before[square] !== empty && after[square] !== before[square],
    );
    const pairs = left.flatMap((from) =>
      changed
        .filter(
          (to) =>
            to !== from &&
            after[to] === before[from] &&
            (after[from] === empty || owners[after[from]] === null),
        )
        .map((to) => ({ from, to })),
    );
    const pieces = before.reduce((count, id) => count + Number(id !== empty && isOwn(id)), 0);
    return pairs.length === 1
      ? [
          {
            ...pairs[0],
            weight: Math.min(1, pieces / frames[step - 1].moves.length),
            isQuiet: changed.length === 2,
          },
        ]
      : [];
  });
  if (holdsCounts || found.length < Math.max(MIN_STEPS, steps.length / 10)) return [];
  return share(found, ({ isQuiet }) => isQuiet) > 0.3 ? found.filter(({ isQuiet }) => isQuiet) : found;
}

export function trafficOf(seen: Observation, meaning: Meaning): Traffic {
  const { samples, boards } = seen;
  const squares = identity(boards[0].length);
  const games = squares.map(() => 0);
  const lastGame = squares.map(() => -1);
  for (const step of samples.steps) {
    const game = step - samples.frames[step].ply;
    for (const square of seen.changes(step)) {
      games[square] += Number(lastGame[square] !== game);
      lastGame[square] = game;
    }
  }
  const onLive = seen.counts(squares.filter((square) => games[square] > 0));
  const strange = squares.filter(
    (square) =>
      games[square] === 0 && onLive[boards[0][square]] === 0 && meaning.owners[boards[0][square]] === null,
  );
  const isCovered =
    samples.games.length >= 3 &&
    games.every((count) => count === 0 || count >= Math.min(4, samples.games.length));
  const filled = (board: Uint16Array): number =>
    board.reduce((count, id) => count + Number(id !== meaning.empty), 0);
  return {
    games,
    walls: new Set(isCovered || strange.length >= 8 ? strange : []),
    isCovered,
    steps: stepsOf(seen, meaning),
    isPlacement:
      !meaning.holdsCounts &&
      share(samples.steps, (step) => filled(boards[step]) === filled(boards[step - 1]) + 1) >= 0.9,
  };
}
