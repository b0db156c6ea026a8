import { hashCells } from '@x/core';
import type { Reading } from '../reading/reading';
import { share } from './field';
import { MAX_SQUARES } from './places';
import type { Samples } from './samples';

const TOO_OFTEN = { confused: 0.08, unseen: 0.6 };

const countLeaves = (value: unknown): number =>
  typeof value === 'object' && value !== null
    ? Object.values(value).reduce((sum: number, part) => sum + countLeaves(part), 0)
    : 1;

/** Says so if learners cannot tell apart positions that differ. `boards` are the frames' cells. */
export function blindness(
  reading: Reading,
  { frames, steps, game }: Samples,
  boards: readonly Uint8Array[],
  unreadable: readonly string[],
): string[] {
  const keys = boards.map((cells, index) => hashCells(cells, frames[index].turn));
  const firsts = new Map(keys.map((key, index) => [key, index] as const).reverse());
  const ongoing = steps.filter((step) => !frames[step].scores);
  const confused = share(ongoing, (step) => {
    const { moves, scores } = frames[firsts.get(keys[step]) as number];
    return !scores && moves.length !== frames[step].moves.length;
  });
  const unseen = share(steps, (step) =>
    boards[step].every((state, cell) => state === boards[step - 1][cell]),
  );
  const logs =
    reading.squares.length === 0
      ? reading.leftOut.filter(({ reason }) => reason === 'is a log').map(({ name }) => name)
      : [];
  const isBlind = confused > TOO_OFTEN.confused || unseen > TOO_OFTEN.unseen;
  if (!isBlind && unreadable.length === 0) return [];
  const largest = Math.max(0, ...Object.values(Object(frames[0].view)).map(countLeaves));
  if (largest > MAX_SQUARES && reading.squares.length === 0 && !game.cells) {
    return [
      `Learners cannot see the board: it has ${largest} cells, and they take up to ${MAX_SQUARES}. Use a smaller board, or export \`cells(state)\`, a list of at most ${MAX_SQUARES} values that matter.`,
    ];
  }
  const percent = (part: number): string => `${Math.round(100 * part)}%`;
  const symptom =
    unseen > TOO_OFTEN.unseen
      ? `${percent(unseen)} of moves change no cell`
      : isBlind
        ? `${percent(confused)} of positions look the same as another that has other moves`
        : 'the rules read more than they see';
  const culprits = [...unreadable, ...logs];
  const cause =
    culprits.length > 0 && !game.cells ? `, since ${culprits.slice(0, 4).join(', ')} cannot be read` : '';
  const advice = game.cells
    ? 'Make `cells` list all that matters, as small numbers or short words.'
    : 'Export `cells(state)`, a list of what stands on each square and then any counts, and `grid: { rows, cols }`.';
  return [`Learners cannot tell positions apart: ${symptom}${cause}. ${advice}`];
}
