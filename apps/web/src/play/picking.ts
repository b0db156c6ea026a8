// From taps on squares to a move.
import type { Step } from '@playground/backstage/games';

/** What has been tapped so far. */
export interface Picked {
  from?: number;
  /** Several moves end here, so something more must tell them apart. */
  to?: number;
  /** A finger has pointed here once, on a board too fine for it. */
  aim?: number;
}

export const stepsLeft = (options: Step[], { from, to }: Picked): Step[] =>
  options.filter(
    (step) => (from === undefined || step.from === from) && (to === undefined || step.to === to),
  );

export const endsOn = ({ to, isDrop }: Step, cell: number, cols: number): boolean =>
  to !== undefined && (isDrop ? to % cols === cell % cols : to === cell);

/** The move that a tap completes, or else what is picked after it. */
export function tap(
  options: Step[],
  picked: Picked,
  cell: number,
  cols: number,
  isRough: boolean,
): Step | Picked {
  const left = stepsLeft(options, picked);
  const movers = left.filter(({ from }) => from === cell);
  if (picked.to !== undefined && picked.from === undefined && movers.length > 0)
    return movers.length === 1 ? movers[0] : { from: cell, to: picked.to };

  const ending = stepsLeft(options, { from: picked.from }).filter((step) => endsOn(step, cell, cols));
  const canMove = cell !== picked.from && options.some(({ from }) => from === cell);
  // A piece that can move and can also be moved onto is taken up first.
  const isTakenUp =
    canMove &&
    picked.from === undefined &&
    ending.every(({ from }) => from !== undefined) &&
    options.some(({ from, to }) => from === cell && to !== cell);
  if (ending.length === 0 || isTakenUp) return canMove ? { from: cell } : {};
  if (ending.length > 1) return cell === picked.to ? {} : { from: picked.from, to: cell };
  return isRough && picked.aim !== cell ? { from: picked.from, aim: cell } : ending[0];
}
