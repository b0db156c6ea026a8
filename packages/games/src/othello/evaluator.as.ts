// The twin of evaluator.ts.
import { count } from '../grid/bitboards.as';
import { ANCHORED, C_SQUARE, CORNER, ENDGAME_EMPTIES, FRONTIER, X_SQUARE } from './weights';

const CORNERS: u64 = 0x8100000000000081;
const EDGE_ROWS: u64 = 0xff000000000000ff;
const NOT_COLUMN_A: u64 = 0xfefefefefefefefe;
const NOT_COLUMN_H: u64 = 0x7f7f7f7f7f7f7f7f;

function sideways(bits: u64): u64 {
  return ((bits << 1) & NOT_COLUMN_A) | ((bits >> 1) & NOT_COLUMN_H);
}

function upAndDown(bits: u64): u64 {
  return (bits << 8) | (bits >> 8);
}

function anchored(discs: u64): u64 {
  let alongRows = discs & CORNERS;
  let alongColumns = alongRows;
  if (!alongRows) return 0;
  for (let run = 0; run < 6; run++) {
    alongRows |= sideways(alongRows) & discs & EDGE_ROWS;
    alongColumns |= upAndDown(alongColumns) & discs;
  }
  return alongRows | alongColumns;
}

/** One side's share of the value, mobility aside. */
export function judgeDiscs(discs: u64, empty: u64): i32 {
  const openCorners = empty & CORNERS;
  const frontier = sideways(empty) | upAndDown(empty | sideways(empty));
  return (
    FRONTIER * count(discs & frontier) +
    CORNER * count(discs & CORNERS) +
    X_SQUARE * count(discs & upAndDown(sideways(openCorners))) +
    C_SQUARE * count(discs & (sideways(openCorners) | upAndDown(openCorners))) +
    ANCHORED * count(anchored(discs)) +
    max(0, ENDGAME_EMPTIES - count(empty)) * count(discs)
  );
}
