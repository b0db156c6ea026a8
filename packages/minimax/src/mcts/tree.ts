import { type Random, signOf } from '@x/core';
import { roughLog } from './rough-log';

const NODE_BYTES = 20;
const UNPROVEN = 2;

/** A search tree in flat arrays of a fixed size. Node 0 is the root; values are for the first player. */
export class Tree {
  readonly move: Int32Array;
  readonly visits: Int32Array;
  readonly childCount: Uint16Array;
  private readonly total: Int32Array;
  private readonly firstChild: Int32Array;
  private readonly side: Int8Array;
  /** The result under perfect play, once that is known. */
  private readonly proof: Int8Array;
  private size = 0;

  constructor(megabytes: number) {
    const capacity = Math.floor((megabytes * 2 ** 20) / NODE_BYTES);
    this.move = new Int32Array(capacity);
    this.visits = new Int32Array(capacity);
    this.childCount = new Uint16Array(capacity);
    this.total = new Int32Array(capacity);
    this.firstChild = new Int32Array(capacity);
    this.side = new Int8Array(capacity);
    this.proof = new Int8Array(capacity);
  }

  clear(): void {
    this.size = 0;
    this.add(-1);
  }

  isProven(node: number): boolean {
    return this.proof[node] !== UNPROVEN;
  }

  provenResult(node: number): number {
    return this.proof[node];
  }

  prove(node: number, result: number): void {
    this.proof[node] = result;
  }

  /** Does nothing once the tree is full. */
  expand(node: number, side: number, moves: Int32Array, random: Random): void {
    if (this.size + moves.length > this.move.length) return;
    random.shuffle(moves);
    this.side[node] = side;
    this.firstChild[node] = this.size;
    this.childCount[node] = moves.length;
    for (const move of moves) this.add(move);
  }

  /** UCB1: an untried child, or else the one whose value plus uncertainty is highest. */
  select(node: number, exploration: number): number {
    const sign = signOf(this.side[node]);
    const spread = exploration * Math.sqrt(roughLog(this.visits[node] + 1));
    let best = this.firstChild[node];
    let bestBound = -Infinity;
    for (let child = best, end = best + this.childCount[node]; child < end; child++) {
      const visits = this.visits[child];
      if (visits === 0) return child;
      if (this.proof[child] === -sign) continue;
      const bound = (sign * this.total[child]) / visits + spread / Math.sqrt(visits);
      if (bound > bestBound) [best, bestBound] = [child, bound];
    }
    return best;
  }

  record(node: number, result: number): void {
    this.visits[node]++;
    this.total[node] += result;
  }

  /** A node is proven when one child wins for its mover, or when all its children are proven. */
  proveFromChildren(node: number): void {
    const sign = signOf(this.side[node]);
    let best = -1;
    let isOpen = false;
    for (let child = this.firstChild[node], end = child + this.childCount[node]; child < end; child++) {
      if (this.isProven(child)) best = Math.max(best, sign * this.proof[child]);
      else isOpen = true;
    }
    if (best === 1 || !isOpen) this.proof[node] = sign * best;
  }

  /** The root's most visited child, with proven wins first and proven losses last. */
  bestChild(): { move: number; value: number } {
    const sign = signOf(this.side[0]);
    const certainty = (child: number): number => (this.isProven(child) ? sign * this.proof[child] : 0);
    const mean = (child: number): number => (sign * this.total[child]) / Math.max(1, this.visits[child]);
    const children = Array.from({ length: this.childCount[0] }, (_, index) => this.firstChild[0] + index);
    const [best] = children.sort(
      (a, b) => certainty(b) - certainty(a) || this.visits[b] - this.visits[a] || mean(b) - mean(a),
    );
    return { move: this.move[best], value: this.isProven(best) ? certainty(best) : mean(best) };
  }

  private add(move: number): void {
    const node = this.size++;
    this.move[node] = move;
    this.visits[node] = this.total[node] = this.childCount[node] = 0;
    this.proof[node] = UNPROVEN;
  }
}
