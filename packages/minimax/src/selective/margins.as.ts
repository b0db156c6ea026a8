// How boldly the search prunes. Every margin is in swings, so any evaluator's scale will do.
import { MAX_DEPTH, WIN } from '../alpha-beta/constants';
import {
  BEST_LINE_SHARE,
  FUTILITY_DEPTH,
  PLIES_PER_LATENESS,
  PLIES_PER_SWING,
  SWING_MEMORY,
  USES_CUTS,
  USES_REDUCTIONS,
  WIDEST_GAP,
} from './constants';

export let swing: f64 = 0;
/** Widens every margin and shortens every reduction. Infinite for a search in full. */
export let caution: f64 = 1;
let swingCount = 0;
let flags = 0;

export function initFlags(given: i32): void {
  flags = given;
}

export function has(flag: i32): bool {
  return (flags & flag) != 0;
}

export function setCaution(given: f64): void {
  caution = given;
}

/** A value's bits, as `valueOf` in alpha-beta/engine.ts reads them, but never so large as to pass for a win. */
export function scoreOf(value: f64): i32 {
  const bits = min(reinterpret<i32>(f32(value)) & 0x7fffffff, 0x7f7fffff);
  return value < 0 ? -bits : bits;
}

export function valueOf(score: i32): f64 {
  const size = f64(reinterpret<f32>(abs(score)));
  return score < 0 ? -size : size;
}

export function isDecided(score: i32): bool {
  return abs(score) >= WIN - MAX_DEPTH;
}

export function shifted(score: i32, swings: f64): i32 {
  return scoreOf(valueOf(score) + swings * swing);
}

export function forgetSwing(): void {
  swing = 0;
  swingCount = 0;
}

/** A mean of floats' bits is nearly a geometric mean, which a few huge values do not upset. */
export function noteSwing(before: i32, after: i32): void {
  if (before == after || isDecided(after)) return;
  const bits = scoreOf(swing);
  swingCount = min(swingCount + 1, SWING_MEMORY);
  swing = valueOf(bits + (scoreOf(abs(valueOf(after) - valueOf(before))) - bits) / swingCount);
}

/** Nothing is pruned against a forced end, so the quickest win and the longest defence are found. */
export function mayUse(piece: i32, bound: i32): bool {
  return has(piece) && caution < Infinity && swing > 0 && !isDecided(bound);
}

/** How far a search of this depth may be from a glance, in swings. Infinite where that is not trusted. */
export function futilityAt(depth: i32, bound: i32): f64 {
  return depth <= FUTILITY_DEPTH && mayUse(USES_CUTS, bound) ? caution * (1 + depth) : Infinity;
}

/** The depth to which a move is first searched, if `tried` came before it and it looks `gap` swings worse than the best. */
export function reducedDepth(depth: i32, tried: i32, gap: f64, isBestLine: bool, bound: i32): i32 {
  if (!mayUse(USES_REDUCTIONS, bound)) return depth;
  const lateness: i32 = (31 - clz(tried + 1)) * (32 - clz(depth));
  const plies = PLIES_PER_SWING * min<f64>(gap, WIDEST_GAP) + PLIES_PER_LATENESS * lateness;
  return max(0, depth - i32((plies * (isBestLine ? BEST_LINE_SHARE : 1)) / caution));
}
