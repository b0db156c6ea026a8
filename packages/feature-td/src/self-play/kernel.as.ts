// The twin of plain-self-play.ts.
import { randomBelow, randomFloat, seedRandom } from '@x/core/assembly/random.as';
import { cells, play, restart, turn } from '@x/core/assembly/rules.as';
import { floatAt, setFloat, setWord, wordAt } from '@x/core/assembly/words.as';
import { anyMove, best, endingFor, gap, greediestMove, judge, value, varied } from './choices.as';
import { GREEDY_PLIES, GREEDY_SHARE, GREEDY_STARTS, MOST_PLIES_BACK } from './constants';

export { initChoices, judgeBy } from './choices.as';

export let games = 0;
/** The move at each ply of the game in hand. */
let line: usize = 0;
/** For each of its records. */
let gaps: usize = 0;
let boardBytes = 0;
let plyLimit = 0;
let openingPlies = 0;
let exploration: f64 = 0;
let variety: f64 = 0;
let starts: f64 = 0;
let greed: f64 = 0;

/** `heap` has two words for each ply. */
export function init(heap: usize, paddedCells: i32, limit: i32, opening: i32): void {
  line = heap;
  gaps = heap + 4 * limit;
  boardBytes = paddedCells;
  plyLimit = limit;
  openingPlies = opening;
}

export function varyBy(randomMoves: f64, noise: f64, fromStart: f64, greedy: f64): void {
  exploration = randomMoves;
  variety = noise;
  starts = fromStart;
  greed = greedy;
}

function write(record: usize, target: f32, side: i32, explored: bool): usize {
  for (let offset = 0, board = cells(); offset < boardBytes; offset += 16)
    v128.store(record + offset, v128.load(board + offset));
  store<f32>(record + boardBytes, target);
  store<u8>(record + boardBytes, side, 4);
  store<u8>(record + boardBytes, i32(explored), 5);
  return record + boardBytes + 8;
}

function playGame(first: usize, branch: i32): usize {
  const greedy = branch < 0 && greed > 0 && randomFloat() < greed ? randomBelow(2) : -1;
  const limit = greedy < 0 ? plyLimit : min(plyLimit, GREEDY_PLIES);
  const share = greedy < 0 ? starts : GREEDY_STARTS;
  const opening = branch >= 0 ? branch + 1 : share > 0 && randomFloat() < share ? 0 : openingPlies;
  const firstChance = 8 * exploration * randomFloat() * randomFloat() * randomFloat();
  const secondChance = 8 * exploration * randomFloat() * randomFloat() * randomFloat();
  const noise = variety > 0 ? 2 * variety * randomFloat() : 0;
  let record = first;
  let ply = 0;
  let side = 0;
  for (restart(); ply < branch; ply++) play(wordAt(line, ply));
  for (let index = 0; ply < limit && turn() >= 0; ply++, index++) {
    side = turn();
    judge(side, noise);
    let move = varied;
    if (isNaN(value)) move = best;
    else if (side == greedy && randomFloat() < GREEDY_SHARE) move = greediestMove(side);
    else if (ply < opening || randomFloat() < (side ? secondChance : firstChance)) move = anyMove();
    const loss = move == best ? f32(0) : move == varied ? gap : f32(NaN);
    setFloat(gaps, index, loss);
    record = write(record, value, side, isNaN(loss));
    setWord(line, ply, move);
    play(move);
  }
  if (isNaN(load<f32>(record - 8))) store<f32>(record - 8, turn() < 0 ? endingFor(side) : 0);
  return record;
}

function blendTargets(first: usize, end: usize, lambda: f64): i32 {
  const size = boardBytes + 8;
  let worst = 0;
  let surprise: f64 = 0;
  let laterValue = f64(load<f32>(end - 8));
  for (let index = i32(end - first) / size - 2; index >= 0; index--) {
    const tail = first + index * size + boardBytes;
    const sign = load<u8>(tail + size, 4) == load<u8>(tail, 4) ? 1 : -1;
    const onward = f64(load<f32>(tail + size)) * sign;
    const own = isNaN(load<f32>(tail)) ? onward : f64(load<f32>(tail));
    const loss = f64(floatAt(gaps, index));
    if (!isNaN(loss)) {
      store<f32>(tail, f32((1 - lambda) * own + lambda * min(1, onward + loss)));
      const change = abs(own - loss - laterValue * sign);
      if (change > surprise) {
        surprise = change;
        worst = index;
      }
    }
    laterValue = own;
  }
  return worst;
}

/** Returns the end of the records. */
export function playGames(
  records: usize,
  positions: i32,
  lambda: f64,
  revisits: f64,
  keepsEndings: bool,
  seed: u32,
): usize {
  let end = records;
  let branch = -1;
  seedRandom(seed);
  for (games = 0; end < records + positions * (boardBytes + 8); games++) {
    const first = end;
    end = playGame(first, branch);
    const worst = max(0, branch) + blendTargets(first, end, lambda);
    const waiting = 1 - load<u8>(end - 8, 4);
    if (keepsEndings && turn() < 0) end = write(end, endingFor(waiting), waiting, false);
    branch = revisits > 0 && randomFloat() < revisits ? max(0, worst - randomBelow(MOST_PLIES_BACK)) : -1;
  }
  return end;
}
