import { identity, Random } from '@x/core';
import { cellReader } from '../reading/cell-reader';
import { tableLookup, tableSizeOf } from '../reading/move-numbers';
import type { Reading } from '../reading/reading';
import { differences } from './observation';
import { viewOf } from './playable';
import { type Samples, writtenMove } from './samples';
import type { Work } from './work';

const MIN_WINS = 3;
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/** The square that each move fills, if each has one of its own. `boards` are the frames' cells. */
export function findTargets(
  reading: Reading,
  { game, frames }: Samples,
  boards: readonly Uint8Array[],
  work: Work,
): number[] | undefined {
  const [placeOf, read] = [tableLookup(reading.moves), cellReader(reading)];
  const targets = new Map<number, number>();
  const filled = (before: Uint8Array, after: Uint8Array): number[] =>
    differences(before, after).filter((cell) => cell < reading.squares.length && before[cell] === 0);
  const note = (place: number, squares: number[], isForced: boolean): boolean =>
    place >= 0 &&
    (squares.length === 1 || (squares.length === 0 && isForced)) &&
    (targets.get(place) ?? squares[0] ?? -1) === (squares[0] ?? -1) &&
    !!targets.set(place, squares[0] ?? -1);
  const placeAt = (frame: number, move: number): number =>
    placeOf(writtenMove(game, frames[frame].moves[move]));
  if (
    !frames.every(
      ({ played, moves }, at) =>
        played < 0 || note(placeAt(at, played), filled(boards[at], boards[at + 1]), moves.length === 1),
    )
  )
    return undefined;
  // Moves that no sampled game chose are tried here.
  for (const [at, { moves, state, cost, turn }] of frames.entries())
    for (const move of identity(moves.length).filter((index) => !targets.has(placeAt(at, index)))) {
      work.spend(cost / 4);
      const after = game.play(state, moves[move], new Random(1));
      if (
        work.isSpent ||
        !note(placeAt(at, move), filled(boards[at], read(viewOf(game, after), turn)), false)
      )
        return undefined;
    }
  const squares = [...targets.values()].filter((square) => square >= 0);
  const open = reading.squares.filter((_, square) => boards[0][square] === 0);
  const isOneEach = new Set(squares).size === squares.length && squares.length === open.length;
  return isOneEach
    ? identity(tableSizeOf(reading.moves)).map((place) => targets.get(place) ?? -1)
    : undefined;
}

/** The length of a winning line, if games are won by making one, and by nothing else. */
export function findLine(
  { rows, cols, squares, contents, counters, seats }: Reading,
  { frames, steps }: Samples,
  boards: readonly Uint8Array[],
): number | undefined {
  const isPlain =
    seats === 2 && contents.length === 3 && counters.length === 0 && squares.length === rows * cols;
  if (!isPlain) return undefined;
  const [winning, others] = [[] as number[], [0]];
  for (const step of steps) {
    const changed = differences(boards[step - 1], boards[step]);
    if (changed.length !== 1) return undefined;
    const { row, col } = squares[changed[0]];
    const run = (down: number, across: number, far = 1): number => {
      const [r, c] = [row + far * down, col + far * across];
      return c >= 0 && c < cols && boards[step][r * cols + c] === boards[step][changed[0]]
        ? run(down, across, far + 1)
        : far - 1;
    };
    const length = Math.max(
      ...DIRECTIONS.map(([down, across]) => 1 + run(down, across) + run(-down, -across)),
    );
    const { scores } = frames[step];
    const { turn } = frames[step - 1];
    if (scores && scores[turn] < scores[1 - turn]) return undefined;
    (scores && scores[turn] > scores[1 - turn] ? winning : others).push(length);
  }
  const line = Math.min(...winning);
  // An overline may count for nothing, so only the exact length must always win.
  return winning.length >= MIN_WINS && line >= 3 && !others.includes(line) ? line : undefined;
}
