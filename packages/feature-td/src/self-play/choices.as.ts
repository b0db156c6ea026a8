// The twin of choices.ts. Each choice leaves its findings in the variables below.
import { randomBelow, randomBits, randomFloat } from '@x/core/assembly/random.as';
import {
  candidates,
  cells,
  evaluate,
  margin,
  moves,
  movesLeft,
  play,
  result,
  turn,
  undo,
} from '@x/core/assembly/rules.as';
import { wordAt } from '@x/core/assembly/words.as';
import { squash } from '../tuples/lookups.as';
import { LOTS, UNBOUNDED, VARIED_SHARE } from './constants';

declare function bestMove(seed: u32): i32;
declare function bestValue(): f32;

export let best = 0;
export let value: f32 = 0;
export let varied = 0;
export let gap: f32 = 0;

let lists: usize = 0;
let listBytes = 0;
let signs: usize = 0;
let cellCount = 0;
let marginUnit: f64 = 0;
let exactMoves = 0;
let isOnePly = false;

export function initChoices(moveLists: usize, moveRange: i32, pieceSigns: usize, count: i32): void {
  lists = moveLists;
  listBytes = 4 * moveRange;
  signs = pieceSigns;
  cellCount = count;
}

export function judgeBy(unit: f64, exact: i32, onePly: bool): void {
  marginUnit = unit;
  exactMoves = exact;
  isOnePly = onePly;
}

function outcomeFor(side: i32): i32 {
  return (1 - 2 * side) * (marginUnit > 0 ? margin() : result());
}

function worthOf(outcome: i32): f32 {
  return f32(marginUnit > 0 ? squash(f64(outcome) / marginUnit) : f64(outcome));
}

export function endingFor(side: i32): f32 {
  return worthOf(outcomeFor(side));
}

function solve(side: i32, alpha: i32, beta: i32, list: usize): i32 {
  let most = -UNBOUNDED;
  let chosen = 0;
  for (let index = 0, count = moves(list); index < count && most < beta; index++) {
    play(wordAt(list, index));
    const next = turn();
    const floor = max(alpha, most);
    let score: i32;
    if (next < 0) score = outcomeFor(side);
    else if (next == side) score = solve(next, floor, beta, list + listBytes);
    else score = -solve(next, -beta, -floor, list + listBytes);
    undo();
    if (score <= most) continue;
    most = score;
    chosen = wordAt(list, index);
  }
  best = chosen;
  return most;
}

function lookOnePly(side: i32, noise: f64): void {
  let most: f64 = -Infinity;
  let variedValue: f32 = 0;
  value = -Infinity;
  for (let index = 0, count = candidates(lists); index < count; index++) {
    const move = wordAt(lists, index);
    play(move);
    const worth = turn() < 0 ? endingFor(side) : f32(squash(f64(evaluate()) * (1 - 2 * side)));
    undo();
    const blurred = f64(worth) + noise * randomFloat();
    if (worth > value) {
      value = worth;
      best = move;
    }
    if (blurred > most) {
      most = blurred;
      varied = move;
      variedValue = worth;
    }
  }
  gap = value - variedValue;
}

function askSearch(side: i32, noise: f64): void {
  let other = -1;
  if (noise > 0 && randomFloat() < VARIED_SHARE) {
    lookOnePly(side, noise);
    if (varied != best) other = varied;
  }
  best = bestMove(randomBits());
  value = marginUnit > 0 && abs(bestValue()) == Infinity ? f32(NaN) : f32(squash(bestValue()));
  varied = other < 0 || isNaN(value) ? best : other;
  gap = varied == best ? 0 : f32(NaN);
}

export function judge(side: i32, noise: f64): void {
  const left = exactMoves > 0 ? movesLeft() : -1;
  if (left >= 0 && left <= exactMoves) {
    value = worthOf(solve(side, -UNBOUNDED, UNBOUNDED, lists));
    varied = best;
    gap = 0;
  } else if (isOnePly) lookOnePly(side, noise);
  else askSearch(side, noise);
}

export function anyMove(): i32 {
  return wordAt(lists, randomBelow(moves(lists)));
}

export function greediestMove(side: i32): i32 {
  let most = -UNBOUNDED;
  let chosen = 0;
  for (let index = 0, count = moves(lists); index < count; index++) {
    play(wordAt(lists, index));
    let lead = 0;
    for (let cell = 0, board = cells(); cell < cellCount; cell++)
      lead += wordAt(signs, load<u8>(board + cell));
    undo();
    const score = LOTS * (1 - 2 * side) * lead + randomBelow(LOTS);
    if (score <= most) continue;
    most = score;
    chosen = wordAt(lists, index);
  }
  return chosen;
}
