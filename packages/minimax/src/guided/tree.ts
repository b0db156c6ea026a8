import { OVER, signOf } from '@x/core';
import { MAX_LINE } from '../alpha-beta/constants';
import type { LinkedRules } from '../alpha-beta/link-rules';
import { type Team, tradingClock } from '../alpha-beta/thinker';
import { isCertain, Nodes } from './nodes';

/** A line this long has gone round in a circle, and counts as drawn. */
const LONGEST_PATH = 200;
export const EXPLORATION = 0.4;
const HALF = 2 ** 31;

export interface TreeOptions {
  megabytes: number;
  exploration?: number;
  team?: Team;
}

/**
 * A tree that grows where an evaluator finds promise, with no playouts. The evaluator's values must be sums that
 * `x / sqrt(1 + x²)` turns into expected results. Nodes that reach the same position share their children.
 */
export class GuidedTree {
  /** The positions visited since `plant`. */
  visited = 0;
  readonly nodes: Nodes;
  private readonly byHash = new Map<number, number>();
  private readonly list: number;
  private readonly sums: Float32Array;
  private readonly now: () => number;
  /** For the team: each new position's hash in two words, its count of moves, the moves and their sums' bits. */
  private readonly news: number[] = [];
  private root = 0;
  private maxNodes = 0;
  private deadline = 0;

  constructor(
    private readonly linked: LinkedRules,
    private readonly moveRange: number,
    private readonly options: TreeOptions,
  ) {
    this.nodes = new Nodes(options.megabytes, 4 * moveRange + 4);
    this.list = linked.memory.allocate(4 * moveRange);
    this.sums = new Float32Array(moveRange);
    const gather = (): Int32Array => Int32Array.from(this.news.splice(0));
    this.now = tradingClock(options.team, gather, (theirs) => this.hear(theirs));
  }

  /** Starts from the loaded position. With `keeps`, what earlier searches found is used again. */
  plant(moves: readonly number[], keeps: boolean, maxNodes: number, deadline: number): void {
    const { nodes } = this;
    if (!keeps || nodes.size > nodes.move.length / 2) {
      nodes.size = 0;
      this.byHash.clear();
    }
    [this.visited, this.maxNodes, this.deadline] = [0, maxNodes, deadline];
    const listed = Int32Array.from(moves);
    this.sums[0] = 0;
    this.root = nodes.add(-1, 0);
    nodes.addChildren(this.root, listed, this.sums, Math.max(1, this.judge(listed, listed.length)));
  }

  isProven(): boolean {
    return isCertain(this.nodes.bestBelow(this.root));
  }

  /** Follows the most promising line, and values every move at its end. False when the budget or the room is spent. */
  grow(): boolean {
    return !Number.isNaN(this.descend(this.root, OVER, 0));
  }

  /** The value is an expected result, or infinite when the end is forced. */
  bestLine(): { line: number[]; value: number } {
    const { nodes } = this;
    const line: number[] = [];
    for (let node = this.root; nodes.childCount[node] > 0 && line.length < MAX_LINE;)
      line.push(nodes.move[(node = nodes.choose(node))]);
    const worth = nodes.worth(nodes.choose(this.root));
    return { line, value: isCertain(worth) ? worth * Infinity : worth };
  }

  /** What was found at the end of the line, for `mover`, who has just played the node's move. */
  private descend(node: number, mover: number, ply: number): number {
    const { nodes, options } = this;
    const { functions } = this.linked.rules;
    const side = functions.turn();
    let value = 0;
    if (side !== OVER && nodes.childCount[node] === 0) {
      if (!this.expand(node)) return NaN;
      value = Math.max(-1, Math.min(1, nodes.bestBelow(node)));
    } else if (side !== OVER && ply < LONGEST_PATH) {
      if (!this.mayVisit()) return NaN;
      const child = nodes.select(
        node,
        (options.exploration ?? EXPLORATION) * (1 + (options.team?.place ?? 0)),
      );
      functions.play(nodes.move[child]);
      value = isCertain(nodes.best[child])
        ? Math.sign(nodes.best[child])
        : this.descend(child, side, ply + 1);
      functions.undo();
      if (Number.isNaN(value)) return NaN;
    }
    const sign = side === mover ? 1 : -1;
    nodes.record(node, sign, value);
    return sign * value;
  }

  private mayVisit(): boolean {
    const readsClock = this.visited % this.linked.nodesPerReading === 0;
    if (this.visited >= this.maxNodes || (readsClock && this.now() >= this.deadline)) return false;
    this.visited++;
    return true;
  }

  /** Writes the moves' sums for their mover, and gives how many the budget allowed. */
  private judge(moves: Int32Array, count: number): number {
    const { rules, evaluate } = this.linked;
    const { play, undo, turn, result } = rules.functions;
    const sign = signOf(turn());
    let index = 0;
    for (; index < count && this.mayVisit(); index++) {
      play(moves[index]);
      this.sums[index] = sign * (turn() === OVER ? result() && result() * Infinity : evaluate());
      undo();
    }
    return index;
  }

  private expand(node: number): boolean {
    const { nodes, sums } = this;
    const { functions } = this.linked.rules;
    const hash = (functions.quickHash ?? functions.hash)();
    const same = this.byHash.get(hash);
    if (same !== undefined) {
      [nodes.firstChild[node], nodes.childCount[node]] = [nodes.firstChild[same], nodes.childCount[same]];
      return true;
    }
    const count = (functions.soundMoves ?? functions.candidates)(this.list);
    const moves = this.linked.memory.words.subarray(this.list / 4, this.list / 4 + count);
    if (this.judge(moves, count) < count || !this.hasRoom()) return false;
    nodes.addChildren(node, moves, sums, count);
    if (hash < 0) return true;
    this.byHash.set(hash, node);
    if (this.options.team)
      this.news.push(
        Math.floor(hash / HALF),
        hash % HALF,
        count,
        ...moves,
        ...new Int32Array(sums.buffer, 0, count),
      );
    return true;
  }

  private hasRoom(): boolean {
    return this.nodes.size + this.moveRange < this.nodes.move.length;
  }

  private hear(news: Int32Array): void {
    const floats = new Float32Array(news.buffer, news.byteOffset, news.length);
    for (let at = 3; at < news.length && this.hasRoom(); at += 2 * news[at - 1] + 3) {
      const [hash, count] = [news[at - 3] * HALF + news[at - 2], news[at - 1]];
      if (this.byHash.has(hash)) continue;
      const holder = this.nodes.add(-1, 0);
      this.nodes.addChildren(holder, news.subarray(at), floats.subarray(at + count), count);
      this.byHash.set(hash, holder);
    }
  }
}
