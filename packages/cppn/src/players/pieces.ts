import {
  type Board,
  type GeneralGame,
  type GeneralPosition,
  identity,
  legalMoves,
  OVER,
  Random,
  type SoloGame,
} from '@x/core';
import { FULL_LEVEL } from './constants';

export type NetworkGame = GeneralGame | SoloGame;

/** The pattern paper's kind of task: one player, who is scored exactly by playing from every start. */
export const listsStarts = <Played extends NetworkGame>(game: Played): game is Played & SoloGame =>
  'starts' in game;

const MAX_KINDS = 16;
const SURVEY_PLIES = 24;

/** What the networks make of each state of a cell. */
export interface Pieces {
  /** The state of a cell that shows nothing. */
  empty: number;
  /** From -FULL_LEVEL to FULL_LEVEL, and positive for the first player's. */
  levels: number[];
  /** Each pattern's name; and for each state, its pattern and how strongly it shows it. */
  kinds: string[];
  kindOf: number[];
  gains: number[];
}

export const firstPosition = (game: NetworkGame): GeneralPosition =>
  game.starts?.()[0] ?? (game as GeneralGame).start(new Random(1));

/** In a user's game nothing says which state is the empty one, so it is taken to be the commonest in early play. */
function commonestState(game: NetworkGame): number {
  const counts = game.board.states.map(() => 0);
  const [position, luck] = [firstPosition(game), new Random(1)];
  for (let ply = 0; ply < SURVEY_PLIES && position.turn() !== OVER; ply++) {
    for (const state of position.cells()) counts[state]++;
    position.play(legalMoves(game, position)[0], luck);
  }
  return counts.indexOf(Math.max(...counts));
}

function piecesOnBoard(game: NetworkGame): Pieces {
  const { states } = game.board;
  const hasOwners = states.some(({ owner }) => owner !== null);
  const empty = hasOwners
    ? Math.max(
        0,
        states.findIndex(({ owner }) => owner === null),
      )
    : commonestState(game);
  const others = identity(states.length).filter((state) => state !== empty);
  const largest = Math.max(...states.map(({ value }) => Math.abs(value - states[empty].value))) || 1;
  const levels = states.map(({ owner, value }, state) => {
    const share = (value - states[empty].value) / largest;
    if (state === empty) return 0;
    if (owner !== null) return ((owner === 0 ? 1 : -1) * (1 + share)) / 2;
    return others.length === 2 ? 1 - 2 * others.indexOf(state) : share;
  });
  const scaled = levels.map((level) => Math.round(level * FULL_LEVEL));
  // So many states are counts rather than kinds, and share one pattern.
  if (others.length > MAX_KINDS || others.length === 0)
    return { empty, levels: scaled, kinds: ['piece'], kindOf: states.map(() => 0), gains: scaled };
  const kinds = others.map((state) => {
    const { owner, value, name } = states[state];
    return owner === null
      ? `piece ${name}`
      : `${['own', 'theirs'][owner] ?? `seat ${owner}`}${largest > 1 ? ` ${value}` : ''}`;
  });
  const kindOf = states.map((_, state) => Math.max(0, others.indexOf(state)));
  return {
    empty,
    levels: scaled,
    kinds,
    kindOf,
    gains: states.map((_, state) => (state === empty ? 0 : FULL_LEVEL)),
  };
}

/** With `openSquares`, two states follow the board's own: a square that the first player can play on, and the second. */
export function piecesOf(game: NetworkGame, openSquares?: boolean): Pieces {
  const pieces = piecesOnBoard(game);
  if (!openSquares) return pieces;
  const { empty, levels, kinds, kindOf, gains } = pieces;
  const signed = [FULL_LEVEL, -FULL_LEVEL];
  return {
    empty,
    levels: [...levels, ...signed],
    kinds: [...kinds, 'open'],
    kindOf: [...kindOf, kinds.length, kinds.length],
    gains: [...gains, ...signed],
  };
}

/** The board as each player sees it. Where sides can be exchanged, the mover always seems to be the first player. */
export function viewsOf(
  { coordinates, states, swap }: Board,
  openSquares?: boolean,
): NonNullable<Board['swap']>[] {
  const open = openSquares ? [states.length, states.length + 1] : [];
  return [
    { cells: identity(coordinates.length), states: [...identity(states.length), ...open] },
    ...(swap ? [{ cells: swap.cells, states: [...swap.states, ...open.toReversed()] }] : []),
  ];
}

/** Every cell's square. Those that lie off the grid, such as scores, get rows of their own below it. */
export function squaresOf({ coordinates, rows, cols }: Board): { row: number; col: number }[] {
  let next = rows * cols;
  return coordinates.map((square) => square ?? { row: Math.floor(next / cols), col: next++ % cols });
}
