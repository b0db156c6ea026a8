// The twin of plain-self-play.ts.
import { randomBelow, randomBits, randomFloat, seedRandom } from '@x/core/assembly/random.as';
import { cells, moves, play, restart, turn } from '@x/core/assembly/rules.as';
import { wordAt } from '@x/core/assembly/words.as';
import { squash } from './lookups.as';

declare function bestMove(seed: u32): i32;
declare function bestValue(): f32;

export let games = 0;
let list: usize = 0;
let boardBytes = 0;
let plyLimit = 0;
let openingPlies = 0;

export function init(moveList: usize, paddedCells: i32, limit: i32, opening: i32): void {
  list = moveList;
  boardBytes = paddedCells;
  plyLimit = limit;
  openingPlies = opening;
}

function playGame(first: usize, exploration: f64, starts: f64): usize {
  let record = first;
  const opening = starts > 0 && randomFloat() < starts ? 0 : openingPlies;
  const firstChance = 8 * exploration * randomFloat() * randomFloat() * randomFloat();
  const secondChance = 8 * exploration * randomFloat() * randomFloat() * randomFloat();
  restart();
  for (let ply = 0; ply < plyLimit && turn() >= 0; ply++, record += boardBytes + 8) {
    const best = bestMove(randomBits());
    const explores = ply < opening || randomFloat() < (turn() ? secondChance : firstChance);
    const move = explores ? wordAt(list, randomBelow(moves(list))) : best;
    for (let offset = 0, board = cells(); offset < boardBytes; offset += 16)
      v128.store(record + offset, v128.load(board + offset));
    store<f32>(record + boardBytes, f32(squash(bestValue())));
    store<u8>(record + boardBytes, turn(), 4);
    store<u8>(record + boardBytes, i32(move != best), 5);
    play(move);
  }
  return record;
}

function blendTargets(first: usize, end: usize, lambda: f64): void {
  for (let tail = end - 8; tail > first + boardBytes;) {
    const later = tail;
    tail -= boardBytes + 8;
    const onward = f64(load<f32>(later)) * (load<u8>(later, 4) == load<u8>(tail, 4) ? 1 : -1);
    const share = load<u8>(tail, 5) ? 0 : lambda;
    store<f32>(tail, f32((1 - share) * f64(load<f32>(tail)) + share * onward));
  }
}

/** Returns the end of the records. */
export function playGames(
  records: usize,
  positions: i32,
  exploration: f64,
  lambda: f64,
  starts: f64,
  seed: u32,
): usize {
  let end = records;
  seedRandom(seed);
  for (games = 0; end < records + positions * (boardBytes + 8); games++) {
    const first = end;
    end = playGame(first, exploration, starts);
    blendTargets(first, end, lambda);
  }
  return end;
}
