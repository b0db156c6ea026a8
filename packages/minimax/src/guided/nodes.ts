const NODE_BYTES = 28;
/** A certain result is this, less a little for each ply to it, so that it stands above every expectation. */
export const CERTAIN = 2;
const PER_PLY = 1 / 1024;
/** A move whose sum is this far below the best gets an eighth of its promise. */
const FADING = 0.6;
const MINIMAX_SHARE = 0.35;
/** What is taken off the worth of a move with no visits, when one is chosen. */
const DOUBT = 0.8;

export const isCertain = (value: number): boolean => Math.abs(value) > 1;
const expectation = (sum: number): number =>
  Number.isFinite(sum) ? sum / Math.sqrt(1 + sum * sum) : Math.sign(sum) * CERTAIN;

/** A tree's nodes, in flat arrays. A node is a move, and its values are for the side that plays it. */
export class Nodes {
  size = 0;
  readonly move: Int32Array;
  readonly visits: Int32Array;
  readonly firstChild: Int32Array;
  readonly childCount: Int32Array;
  /** The minimax value of what has been seen below. */
  readonly best: Float32Array;
  private readonly mean: Float32Array;
  private readonly prior: Float32Array;

  constructor(megabytes: number, least: number) {
    const capacity = Math.max(Math.floor((megabytes * 2 ** 20) / NODE_BYTES), least);
    [this.move, this.visits, this.firstChild, this.childCount] = [0, 0, 0, 0].map(
      () => new Int32Array(capacity),
    );
    [this.best, this.mean, this.prior] = [0, 0, 0].map(() => new Float32Array(capacity));
  }

  add(move: number, value: number): number {
    const node = this.size++;
    this.move[node] = move;
    this.best[node] = this.mean[node] = value;
    this.visits[node] = this.childCount[node] = 0;
    return node;
  }

  /** `sums` are the evaluator's, and infinite for a game won or lost. The higher get more of the first visits. */
  addChildren(node: number, moves: Int32Array, sums: Float32Array, count: number): void {
    [this.firstChild[node], this.childCount[node]] = [this.size, count];
    let [top, total] = [-Infinity, 0];
    for (let index = 0; index < count; index++) top = Math.max(top, sums[index]);
    for (let index = 0; index < count; index++) {
      const fading = sums[index] === top ? 1 : 1 + (top - sums[index]) / FADING;
      total += this.prior[this.add(moves[index], expectation(sums[index]))] = 1 / (fading * fading * fading);
    }
    for (let child = this.size - count; child < this.size; child++) this.prior[child] /= total;
  }

  /** For the side to move after the node's move. */
  bestBelow(node: number): number {
    let best = -CERTAIN;
    for (let child = this.firstChild[node], end = child + this.childCount[node]; child < end; child++)
      best = Math.max(best, this.best[child]);
    return best;
  }

  /** `sign` turns the children's values, and `value`, into the node's. */
  record(node: number, sign: number, value: number): void {
    const below = this.childCount[node] > 0 ? this.bestBelow(node) : 0;
    this.best[node] = sign * (isCertain(below) ? below - Math.sign(below) * PER_PLY : below);
    this.mean[node] += (sign * value - this.mean[node]) / (++this.visits[node] + 1);
  }

  /** A mean forgives the evaluator's noise, and minimax sees tactics, so this has some of each. */
  worth(node: number): number {
    const best = this.best[node];
    return isCertain(best) ? 1e6 * best : this.mean[node] + MINIMAX_SHARE * (best - this.mean[node]);
  }

  /** The child whose worth plus promise is highest. */
  select(node: number, exploration: number): number {
    const [first, end] = [this.firstChild[node], this.firstChild[node] + this.childCount[node]];
    let visits = 1;
    for (let child = first; child < end; child++) visits += this.visits[child];
    const spread = exploration * Math.sqrt(visits);
    let [chosen, highest] = [first, -Infinity];
    for (let child = first; child < end; child++) {
      const bound = this.worth(child) + (spread * this.prior[child]) / (1 + this.visits[child]);
      if (bound > highest) [chosen, highest] = [child, bound];
    }
    return chosen;
  }

  /** The child whose worth is highest, less a doubt that visits lift. */
  choose(node: number): number {
    const trusted = (child: number): number => this.worth(child) - DOUBT / Math.sqrt(1 + this.visits[child]);
    let chosen = this.firstChild[node];
    for (let child = chosen, end = child + this.childCount[node]; child < end; child++)
      if (trusted(child) > trusted(chosen)) chosen = child;
    return chosen;
  }
}
