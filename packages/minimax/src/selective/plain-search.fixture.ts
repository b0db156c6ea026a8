// The twin of search.as.ts with its table, ordering and margins, on a plain position and with no game's shortcuts.
import { legalMoves, OVER, signOf } from '@x/core';
import { AT_LEAST, AT_MOST, INFINITE, WIN } from '../alpha-beta/constants';
import { isDecided, valueOf } from '../alpha-beta/engine';
import { scoreOf as bitsOf } from '../alpha-beta/ordering.fixture';
import * as constants from './constants';

const { HISTORY_LIMIT, MAX_PLY, PROVEN } = constants;
const LARGEST = 3.4028234663852886e38;
const scoreOf = (value) => bitsOf(Math.max(-LARGEST, Math.min(LARGEST, value)));
const nearer = (score, plies) => (isDecided(score) ? score + Math.sign(score) * plies : score);
const rewardAt = (depth) => Math.min(32 * depth * depth, HISTORY_LIMIT >> 3);
/** Highest first, and of equals the earliest. */
const byRank = (items, rankOf) =>
  items
    .map((item) => [item, rankOf(item)])
    .sort((a, b) => b[1] - a[1])
    .map(([item]) => item);

class OutOfNodes extends Error {}

export class PlainSearch {
  nodes = { value: 0 };
  stopped = { value: 0 };
  guesses = { value: 0 };
  table = [];
  history = [[], []];
  killers = [];
  path = [];
  swing = 0;
  swingCount = 0;

  constructor(game, position, tableEntries, maxNodes) {
    Object.assign(this, { game, position, tableEntries, maxNodes });
  }

  startPass(depth, caution) {
    Object.assign(this, { passDepth: depth, caution });
    this.guesses.value = 0;
    this.path[0] = this.position.hash();
  }

  scoreMove(move, depth, alpha, beta) {
    try {
      return this.tryMove(move, depth, alpha, beta, 0) | 0;
    } catch (error) {
      if (!(error instanceof OutOfNodes)) throw error;
      this.stopped.value = 1;
      return 0;
    }
  }

  mayUse = (_piece, bound) => this.caution < Infinity && this.swing > 0 && !isDecided(bound);
  shifted = (score, swings) => scoreOf(valueOf(score) + swings * this.swing);
  meritOf = (move, ply) =>
    move === this.killers[ply] ? HISTORY_LIMIT + 1 : (this.history[this.position.turn()][move] ?? 0);

  futilityAt(depth, bound) {
    return depth <= constants.FUTILITY_DEPTH && this.mayUse(0, bound)
      ? this.caution * (1 + depth)
      : undefined;
  }

  reducedDepth(depth, tried, gap, isBestLine, bound) {
    if (!this.mayUse(0, bound)) return depth;
    const lateness = (31 - Math.clz32(tried + 1)) * (32 - Math.clz32(depth));
    const plies =
      constants.PLIES_PER_SWING * Math.min(gap, constants.WIDEST_GAP) +
      constants.PLIES_PER_LATENESS * lateness;
    return Math.max(
      0,
      depth - Math.trunc((plies * (isBestLine ? constants.BEST_LINE_SHARE : 1)) / this.caution),
    );
  }

  noteSwing(before, after) {
    if (before === after || isDecided(after)) return;
    const [bits, seen] = [scoreOf(this.swing), scoreOf(Math.abs(valueOf(after) - valueOf(before)))];
    this.swingCount = Math.min(this.swingCount + 1, constants.SWING_MEMORY);
    this.swing = valueOf(bits + Math.trunc((seen - bits) / this.swingCount));
  }

  reward(move, amount) {
    const counts = this.history[this.position.turn()];
    const old = counts[move] ?? 0;
    counts[move] = old + amount - Math.trunc((old * Math.abs(amount)) / HISTORY_LIMIT);
  }

  pairOf = (key) => (this.table[(key % this.tableEntries) >> 1] ??= []);
  find = (key) => this.pairOf(key).find((entry) => entry?.key === key);

  keep(entry) {
    const pair = this.pairOf(entry.key);
    const same = pair.findIndex((other) => other?.key === entry.key);
    const held = pair[same]?.depth;
    if (held > entry.depth + 1 && held !== PROVEN && !isDecided(entry.score)) return;
    pair[same >= 0 ? same : Number(entry.depth < pair[0]?.depth)] = entry;
  }

  guess(score) {
    this.guesses.value++;
    return score;
  }

  tryMove(move, depth, alpha, beta, ply, glance) {
    if (this.nodes.value >= this.maxNodes) throw new OutOfNodes();
    this.nodes.value++;
    const { position } = this;
    const side = position.turn();
    position.play(move);
    try {
      if (position.turn() === OVER) return signOf(side) * position.result() * (WIN - ply - 1);
      const seen = glance ?? signOf(side) * scoreOf(this.game.evaluator.evaluate(position));
      if (depth === 0 || ply + 1 >= MAX_PLY) return this.guess(seen);
      return position.turn() === side
        ? this.expand(seen, depth, alpha, beta, ply + 1)
        : -this.expand(-seen, depth, -beta, -alpha, ply + 1);
    } finally {
      position.undo();
    }
  }

  recall(entry, depth, beta, ply) {
    const score = entry && nearer(entry.score, -ply);
    if (!(entry?.bounds & (score >= beta ? AT_LEAST : AT_MOST))) return undefined;
    if (entry.depth === PROVEN || (isDecided(score) && score > 0 === score >= beta)) return score;
    return entry.depth >= depth ? this.guess(score) : undefined;
  }

  probe(glance, depth, beta, ply) {
    if (depth < constants.PROBE_DEPTH || !this.mayUse(0, beta - 1)) return undefined;
    const [isHigh, before] = [glance >= beta, this.guesses.value];
    const bar = this.shifted(beta, (isHigh ? 1 : -1) * this.caution * constants.PROBE_SWINGS);
    const score = this.expand(glance, depth >> 1, bar - 1, bar, ply);
    if (isHigh === score >= bar) return isDecided(score) ? score : isHigh ? beta : beta - 1;
    this.guesses.value = before;
    return undefined;
  }

  expand(glance, depth, alpha, beta, ply) {
    const soonest = WIN - ply - 1;
    if (alpha >= soonest || beta <= -soonest) return alpha >= soonest ? soonest : -soonest;
    const isNarrow = alpha + 1 === beta;
    const futility = isNarrow && this.futilityAt(depth, alpha);
    if (futility && this.shifted(glance, -futility) >= beta)
      return this.guess(this.shifted(glance, -futility));
    if (futility && this.shifted(glance, futility) <= alpha)
      return this.guess(this.shifted(glance, futility));
    const key = (this.path[ply] = this.position.hash());
    if (this.path.indexOf(key) < ply) return this.guess(0);
    const before = this.guesses.value;
    const known = isNarrow
      ? (this.recall(this.find(key), depth, beta, ply) ?? this.probe(glance, depth, beta, ply))
      : undefined;
    if (known !== undefined) return known;

    const tableMove = this.find(key)?.move;
    const buffer = new Int32Array(this.game.moveRange);
    const moves = this.position.candidates
      ? [...buffer.subarray(0, this.position.candidates(buffer))]
      : legalMoves(this.game, this.position);
    const first = moves.find((move) => move === tableMove || moves.length === 1);
    const ordered = byRank(moves, (move) => (move === first ? INFINITE : this.meritOf(move, ply)));
    const below = moves.length === 1 ? depth : depth - 1;
    const { score, move } = below
      ? this.searchMoves(moves, ordered, first, glance, below, alpha, beta, ply)
      : this.searchLastMoves(ordered, glance, alpha, beta, ply);
    if (score >= beta) {
      this.reward(move, rewardAt(depth));
      this.killers[ply] = move;
    }
    this.keep({
      key,
      depth: this.guesses.value === before ? PROVEN : depth,
      score: nearer(score, ply),
      bounds: (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0),
      move: score > alpha ? move : tableMove,
    });
    return score;
  }

  searchLastMoves(moves, glance, alpha, beta, ply) {
    const isSelective = this.mayUse(0, 0);
    const mayExtend = isSelective && ply < this.passDepth + constants.SURPRISE_PLIES;
    const surprise = mayExtend ? this.shifted(glance, constants.SURPRISE_SWINGS) : INFINITE;
    let [best, top] = [{ score: -INFINITE }, -INFINITE];
    for (const move of moves) {
      const [before, floor] = [this.guesses.value, Math.max(alpha, best.score)];
      let score = this.tryMove(move, 0, -INFINITE, INFINITE, ply);
      top = Math.max(top, score);
      if (isSelective && this.guesses.value > before) {
        score =
          score > Math.max(surprise, floor)
            ? this.tryMove(move, 1, floor, beta, ply, score)
            : scoreOf(valueOf(score) + constants.BLEND * (valueOf(glance) - valueOf(score)));
      }
      if (score >= beta) return { score, move };
      this.reward(move, -constants.LAST_MOVE_PENALTY);
      if (score > best.score) best = { score, move };
    }
    this.noteSwing(glance, top);
    return best;
  }

  searchMoves(moves, ordered, first, glance, depth, alpha, beta, ply) {
    let tried = Number(first !== undefined);
    let best = { score: tried ? this.tryMove(first, depth, alpha, beta, ply) : -INFINITE, move: first };
    if (best.score >= beta) return best;
    const futility = alpha + 1 === beta && this.futilityAt(depth, alpha);
    const enough = futility ? this.shifted(beta, futility) : Math.max(beta, WIN - MAX_PLY);
    const [before, glances] = [this.guesses.value, new Map()];
    for (const move of ordered.slice(tried)) {
      const seen = this.tryMove(move, 0, -INFINITE, INFINITE, ply);
      if (seen >= enough) return { score: isDecided(seen) ? seen : this.guess(beta), move };
      glances.set(move, seen);
    }
    this.guesses.value = before;
    const top = Math.max(...glances.values());
    if (!tried) this.noteSwing(glance, top);
    const rankOf = (move, seen = glances.get(move)) =>
      isDecided(seen)
        ? seen
        : this.shifted(seen, constants.HISTORY_SWINGS * (this.meritOf(move, ply) / HISTORY_LIMIT));
    for (const move of byRank(
      moves.filter((other) => other !== first),
      rankOf,
    )) {
      const [seen, floor] = [glances.get(move), Math.max(alpha, best.score)];
      const gap = isDecided(top) || !this.swing ? 0 : (valueOf(top) - valueOf(seen)) / this.swing;
      const reduced = this.reducedDepth(depth, tried, gap, alpha + 1 < beta, floor);
      let score = seen;
      if (!isDecided(seen))
        score = tried
          ? this.challenge(move, depth, reduced, floor, beta, ply, seen)
          : this.tryMove(move, depth, floor, beta, ply, seen);
      if (score >= beta) return { score, move };
      this.reward(move, -(rewardAt(depth + 1) >> 2));
      if (score > best.score) best = { score, move };
      tried++;
    }
    return best;
  }

  challenge(move, depth, reduced, alpha, beta, ply, glance) {
    const futility = this.futilityAt(depth, alpha);
    if (futility && this.shifted(glance, futility) <= alpha) return this.guess(glance);
    let score = reduced ? this.tryMove(move, reduced, alpha, alpha + 1, ply, glance) : this.guess(glance);
    if (score > alpha && reduced < depth) score = this.tryMove(move, depth, alpha, alpha + 1, ply, glance);
    return score > alpha && score < beta ? this.tryMove(move, depth, alpha, beta, ply, glance) : score;
  }
}
