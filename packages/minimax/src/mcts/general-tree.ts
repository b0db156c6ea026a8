import {
  type GeneralGame,
  type GeneralPosition,
  legalMoves,
  OVER,
  payoffsOf,
  type Random,
  scoresOf,
} from '@x/core';
import { createPlayOut, UNFINISHED } from '../general/play-out';
import type { Growth } from './growth';
import { roughLog } from './rough-log';

/** Past this many moves in the tree, it stops growing and only plays out. */
const MAX_EDGES = 500_000;
const MAX_PLIES = 500;

interface Edge {
  move: number;
  visits: number;
  /** The sum of each seat's payoffs. */
  totals?: number[];
  /** Visits that a lone seat did not finish, which are not in the totals. */
  unfinished: number;
  /** What followed it, by the position's hash; under 0 if no chance did. */
  outcomes?: Map<number | string, Node>;
  /** The payoffs under perfect play, once they are known. Only a move with no chance gets them. */
  proof?: number[];
}

interface Node {
  seat: number;
  visits: number;
  /** Listed on the second visit. */
  edges?: Edge[];
  proof?: number[];
}

const nodeAt = (position: GeneralPosition): Node => ({
  seat: position.turn(),
  visits: 0,
  proof: position.turn() === OVER ? payoffsOf(scoresOf(position)) : undefined,
});

/** One Monte Carlo search, in which each seat selects by its own payoff and chance is drawn at its true odds. */
export class GeneralTree implements Growth {
  private readonly root: Node;
  private readonly playOut: ReturnType<typeof createPlayOut>;
  private edgeCount = 0;
  /** The range of payoffs, which for a lone seat only play shows. */
  private range: [number, number];

  constructor(
    private readonly game: GeneralGame,
    private readonly position: GeneralPosition,
    private readonly exploration: number,
    private readonly random: Random,
  ) {
    this.playOut = createPlayOut(game);
    this.range = game.sides.length > 1 ? [0, 1] : [Infinity, -Infinity];
    this.root = nodeAt(position);
    this.expand(this.root);
  }

  isForced(): boolean {
    return this.root.edges?.length === 1;
  }

  isProven(): boolean {
    return this.root.proof !== undefined;
  }

  /** False if time ran out first. */
  simulate(deadline: number): boolean {
    const payoffs = this.descend(this.root, 0, deadline);
    if (payoffs && payoffs[0] !== UNFINISHED)
      this.range = [Math.min(this.range[0], payoffs[0]), Math.max(this.range[1], payoffs[0])];
    return payoffs !== undefined;
  }

  /** The most visited move, with proven wins first and proven losses last. */
  best(): { move: number; value: number; values: number[] } {
    const { seat, edges = [], proof } = this.root;
    const seats = this.game.sides.length;
    const rank = (edge: Edge): number =>
      proof ? Number(edge.proof === proof) : seats > 1 && edge.proof?.[seat] === 0 ? -1 : edge.visits;
    const [best] = edges.toSorted((a, b) => rank(b) - rank(a) || this.meanOf(b, seat) - this.meanOf(a, seat));
    const values = this.game.sides.map((_, each) =>
      best.visits ? this.meanOf(best, each) : seats > 1 ? 1 / seats : 0,
    );
    return { move: best.move, value: values[seat], values };
  }

  private descend(node: Node, ply: number, deadline: number): number[] | undefined {
    const { position, random } = this;
    if (node.proof) return node.proof;
    if (!node.edges && node.visits > 0 && this.edgeCount < MAX_EDGES && ply < MAX_PLIES) this.expand(node);
    node.visits++;
    if (!node.edges) return this.playOut(position, random, deadline);
    const edge = this.select(node, node.edges);
    const { state } = random;
    position.play(edge.move, random);
    const isCertain = random.state === state;
    const key = isCertain ? 0 : (position.hash?.() ?? position.format());
    const child = (edge.outcomes ??= new Map()).get(key) ?? nodeAt(position);
    if (child.visits === 0 && this.edgeCount++ < MAX_EDGES) edge.outcomes.set(key, child);
    const payoffs = this.descend(child, ply + 1, deadline);
    position.undo();
    if (!payoffs) return undefined;
    edge.visits++;
    if (payoffs[0] === UNFINISHED) edge.unfinished++;
    else edge.totals = payoffs.map((payoff, seat) => payoff + (edge.totals?.[seat] ?? 0));
    if (isCertain && child.proof) this.prove(node, node.edges, edge, child.proof);
    return payoffs;
  }

  /** An unfinished game counts as somewhat worse than the worst that was finished. */
  private meanOf({ proof, totals, visits, unfinished }: Edge, seat: number): number {
    if (proof || visits === 0) return proof?.[seat] ?? UNFINISHED;
    const [least, most] = this.range;
    const worst = least <= most ? least - (most - least || 1) : 0;
    return ((totals?.[seat] ?? 0) + unfinished * worst) / visits;
  }

  private expand(node: Node): void {
    const moves = legalMoves(this.game, this.position);
    this.random.shuffle(moves);
    this.edgeCount += moves.length;
    node.edges = moves.map((move) => ({ move, visits: 0, unfinished: 0 }));
  }

  /** UCB1: an untried move, or else the one whose payoff plus uncertainty is highest. */
  private select({ seat, visits }: Node, edges: Edge[]): Edge {
    const halfRange = Math.max(0, this.range[1] - this.range[0]) / 2 || 1;
    const spread = this.exploration * halfRange * Math.sqrt(roughLog(visits + 1));
    let [best, bestBound] = [edges[0], -Infinity];
    for (const edge of edges) {
      if (edge.visits === 0) return edge;
      const bound = this.meanOf(edge, seat) + (edge.proof ? 0 : spread / Math.sqrt(edge.visits));
      if (bound > bestBound) [best, bestBound] = [edge, bound];
    }
    return best;
  }

  /** A node is proven when one move wins for its seat, or when all its moves are proven. */
  private prove(node: Node, edges: Edge[], edge: Edge, proof: number[]): void {
    edge.proof = proof;
    if (proof.length > 1 && proof[node.seat] === 1) node.proof = proof;
    else if (edges.every((each) => each.proof))
      node.proof = edges.reduce((a, b) =>
        this.meanOf(b, node.seat) > this.meanOf(a, node.seat) ? b : a,
      ).proof;
  }
}
