import { identity } from '@x/core';
import { ANCHORED, C_SQUARE, CORNER, ENDGAME_EMPTIES, FRONTIER, MOBILITY, X_SQUARE } from './weights';

const SIGNS = [0, 1, -1];
/** Each corner, with the steps that lead away from it along its row and its column. */
const CORNERS = [
  [0, 1, 8],
  [7, -1, 8],
  [56, 1, -8],
  [63, -1, -8],
];
const NEIGHBOURS = identity(64).map((cell) =>
  identity(64).filter(
    (other) => Math.abs((cell >> 3) - (other >> 3)) <= 1 && Math.abs((cell & 7) - (other & 7)) <= 1,
  ),
);

function judgeCorners(cells: Uint8Array): number {
  const anchored = new Set<number>();
  let total = 0;
  for (const [corner, across, down] of CORNERS) {
    const owner = cells[corner];
    total += CORNER * SIGNS[owner];
    if (owner === 0) {
      total += X_SQUARE * SIGNS[cells[corner + across + down]];
      total += C_SQUARE * (SIGNS[cells[corner + across]] + SIGNS[cells[corner + down]]);
      continue;
    }
    for (const step of [across, down]) {
      for (let run = 0; run < 8 && cells[corner + run * step] === owner; run++)
        anchored.add(corner + run * step);
    }
  }
  for (const cell of anchored) total += ANCHORED * SIGNS[cells[cell]];
  return total;
}

/** The position's value for x, given x's lead in legal moves. */
export function judge(cells: Uint8Array, mobilityLead: number, empties: number): number {
  const discWeight = Math.max(0, ENDGAME_EMPTIES - empties);
  let total = MOBILITY * mobilityLead + judgeCorners(cells);
  for (let cell = 0; cell < 64; cell++) {
    if (cells[cell] === 0) continue;
    const onFrontier = NEIGHBOURS[cell].some((other) => cells[other] === 0);
    total += SIGNS[cells[cell]] * (discWeight + (onFrontier ? FRONTIER : 0));
  }
  return total;
}
