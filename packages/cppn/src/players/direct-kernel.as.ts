// A network that reads the cells, run on the board's mirror images side by side. A seat starts with the
// size of a view and the place of the output, and holds each view's cells and values, and then the program.
// The twin is plain-judge.fixture.ts.
import { floatAt, wordAt } from '@x/core/assembly/words.as';
import { cellBytes, currentView, firstChange, listChanges, viewCount } from './changes.as';
import { FULL_LEVEL, IMAGES } from './constants';

export { initChanges, initOpenSquares } from './changes.as';

declare function run(program: usize, values: usize, stride: i32): void;

let seat: usize = 0;
/**
 * For each view: where each cell lands in every image, and then each state's level. Then, for tallies, the
 * place of each cell's zone, and each state's place within a zone and its gain.
 */
let tables: usize = 0;
let cellCount = 0;
let stateCount = 0;
let tableWords = 0;
let hasTallies = false;

export function init(viewTables: usize, cells: i32, states: i32, tallies: bool): void {
  tables = viewTables;
  cellCount = cells;
  stateCount = states;
  hasTallies = tallies;
  tableWords = IMAGES * cells + states + (tallies ? cells + 2 * states : 0);
}

export function use(address: usize): void {
  seat = address;
}

/** A tally is the same in every image. Its steps are exact in single precision, so it never drifts. */
function addToTally(zone: usize, state: usize, sign: i32): void {
  const at = zone + wordAt(state, 0);
  const tally = f32x4.add(v128.load(at), f32x4.splat(f32(sign * wordAt(state, 1)) / f32(FULL_LEVEL)));
  v128.store(at, tally);
  v128.store(at, tally, 16);
}

export function evaluate(): f32 {
  const view = currentView();
  const seen = seat + 16 + view * wordAt(seat, 0);
  const values = seen + cellBytes;
  const table = tables + 4 * view * tableWords;
  for (let change = firstChange(), end = listChanges(seen); change < end; change += 4) {
    const level = f32(wordAt(table, IMAGES * cellCount + load<u8>(change, 3))) / f32(FULL_LEVEL);
    const places = table + 4 * IMAGES * load<u16>(change);
    for (let image = 0; image < IMAGES; image++) store<f32>(values + wordAt(places, image), level);
    if (!hasTallies) continue;
    const zones = table + 4 * (IMAGES * cellCount + stateCount);
    const zone = wordAt(zones, load<u16>(change));
    if (zone < 0) continue;
    inline.always(addToTally(values + zone, zones + 4 * cellCount + 8 * load<u8>(change, 2), -1));
    inline.always(addToTally(values + zone, zones + 4 * cellCount + 8 * load<u8>(change, 3), 1));
  }
  run(seat + 16 + viewCount * wordAt(seat, 0), values, 4 * IMAGES);
  let total: f64 = 0;
  for (let image = 0; image < IMAGES; image++) total += floatAt(values + wordAt(seat, 1), image);
  return f32((view ? -total : total) / IMAGES);
}
