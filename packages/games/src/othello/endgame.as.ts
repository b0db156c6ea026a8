// The last moves of a game, solved on bare bitboards. Every margin is the mover's, and a bound as `solveEnd` says.
import { count } from '../grid/bitboards.as';
import { legal, own, theirs } from '../grid/frames.as';
import { findFlips, findMoves } from './bitboard.as';
import { stableDiscs } from './stability.as';

const END_MOVES = 9;
/** With fewer empty squares than this, sorting the moves costs more than it saves. */
const SORTED_FROM = 6;
const BELOW_ANY = -65;
const CORNERS: u64 = 0x8100000000000081;
const QUADRANT: u64 = 0x0f0f0f0f;

/** A list for each number of empty squares. An entry is a move's discs, its replies, and its cost with its square. */
const ENTRY_BYTES = 32;
export const LIST_BYTES = ENTRY_BYTES * END_MOVES * (END_MOVES + 1);
let lists: usize = 0;
let nodes = 0;

export function initEndgame(address: usize): void {
  lists = address;
}

function finalMargin(mine: u64, others: u64): i32 {
  const lead = count(mine) - count(others);
  return lead > 0 ? 64 - 2 * count(others) : lead < 0 ? 2 * count(mine) - 64 : 0;
}

function quadrantOf(square: i32): u64 {
  return QUADRANT << (square & 36);
}

function lastMove(mine: u64, square: i32, goal: i32): i32 {
  const others = ~mine ^ (u64(1) << square);
  const lead = 2 * count(mine) - 63;
  const flips = inline.always(findFlips(square, mine, others));
  if (flips) return lead + 1 + 2 * count(flips);
  const unplayed = lead > 0 ? lead + 1 : lead - 1;
  if (unplayed < goal) return unplayed;
  const lost = findFlips(square, others, mine);
  return lost ? lead - 1 - 2 * count(lost) : unplayed;
}

function lastTwo(mine: u64, others: u64, goal: i32, hasPassed: bool): i32 {
  const empty = ~(mine | others);
  let best = BELOW_ANY;
  for (let rest = empty; rest && best < goal; rest &= rest - 1) {
    const flips = inline.always(findFlips(i32(ctz(rest)), mine, others));
    if (!flips) continue;
    nodes++;
    best = max(best, -inline.always(lastMove(others ^ flips, i32(ctz(empty ^ (rest & -rest))), 1 - goal)));
  }
  if (best > BELOW_ANY) return best;
  return hasPassed ? finalMargin(mine, others) : -lastTwo(others, mine, 1 - goal, true);
}

/** `odd` holds the quadrants with an odd number of empty squares, where the mover may also get the last move. */
function byParity(mine: u64, others: u64, goal: i32, odd: u64, left: i32, hasPassed: bool): i32 {
  const squares = left > 3 ? inline.always(findMoves(mine, others)) : ~(mine | others);
  let best = BELOW_ANY;
  for (let rest = squares; rest && best < goal;) {
    const square = i32(ctz(select<u64>(rest & odd, rest, (rest & odd) != 0)));
    const disc = u64(1) << square;
    rest ^= disc;
    const flips = inline.always(findFlips(square, mine, others));
    if (!flips) continue;
    nodes++;
    const reply =
      left == 3
        ? lastTwo(others ^ flips, mine | flips | disc, 1 - goal, false)
        : byParity(others ^ flips, mine | flips | disc, 1 - goal, odd ^ quadrantOf(square), left - 1, false);
    best = max(best, -reply);
  }
  if (best > BELOW_ANY) return best;
  return hasPassed ? finalMargin(mine, others) : -byParity(others, mine, 1 - goal, odd, left, true);
}

function ceilingOf(mine: u64, others: u64, goal: i32, left: i32): i32 {
  const isWorthTrying = goal > 2 * left - 4 && goal > 64 - 2 * count(others);
  return isWorthTrying ? 64 - 2 * count(stableDiscs(others, mine | others)) : 64;
}

/** Tries first the moves that leave the fewest replies. */
function fastestFirst(mine: u64, others: u64, squares: u64, goal: i32, odd: u64, left: i32): i32 {
  const ceiling = inline.always(ceilingOf(mine, others, goal, left));
  if (ceiling < goal) return ceiling;
  if (left < SORTED_FROM) return byParity(mine, others, goal, odd, left, false);
  if (!squares) {
    const replies = findMoves(others, mine);
    return replies ? -fastestFirst(others, mine, replies, 1 - goal, odd, left) : finalMargin(mine, others);
  }
  const list = lists + ENTRY_BYTES * END_MOVES * left;
  let end = list;
  for (let rest = squares; rest; rest &= rest - 1, end += ENTRY_BYTES) {
    const square = i32(ctz(rest));
    const disc = rest & -rest;
    const flips = inline.always(findFlips(square, mine, others));
    const replies = inline.always(findMoves(others ^ flips, mine | flips | disc));
    const cost =
      4 * (count(replies) + count(replies & CORNERS)) + 3 * i32(!(disc & odd)) + 3 * i32(!(disc & CORNERS));
    store<u64>(end, flips | disc);
    store<u64>(end, replies, 8);
    store<i32>(end, (cost << 6) | square, 16);
  }
  let best = BELOW_ANY;
  while (end > list && best < goal) {
    let next = list;
    for (let entry = list + ENTRY_BYTES; entry < end; entry += ENTRY_BYTES)
      next = select<usize>(entry, next, load<i32>(entry, 16) < load<i32>(next, 16));
    const changed = load<u64>(next);
    const replies = load<u64>(next, 8);
    const oddAfter = odd ^ quadrantOf(load<i32>(next, 16));
    end -= ENTRY_BYTES;
    v128.store(next, v128.load(end));
    store<i32>(next, load<i32>(end, 16), 16);
    nodes++;
    best = max(best, -fastestFirst(others & ~changed, mine | changed, replies, 1 - goal, oddAfter, left - 1));
  }
  return best;
}

export function bestCase(goal: i32): i32 {
  return ceilingOf(own(), theirs(), goal, count(~(own() | theirs())));
}

export function endMoves(): i32 {
  return END_MOVES;
}

export function endNodes(): i32 {
  return nodes;
}

export function solveEnd(goal: i32): i32 {
  const empty = ~(own() | theirs());
  const left = count(empty);
  nodes = 0;
  if (left == 1) return lastMove(own(), i32(ctz(empty)), goal);
  if (left == 2) return lastTwo(own(), theirs(), goal, false);
  let odd: u64 = 0;
  for (let rest = empty; rest; rest &= rest - 1) odd ^= quadrantOf(i32(ctz(rest)));
  return fastestFirst(own(), theirs(), legal(), goal, odd, left);
}
