import { OVER, type Position, type Random, signOf } from '@x/core';
import type { Genome } from './genomes';
import { NO_MOVE } from './move-lines';

/** The chance that a fresh gene passes over a move for the next most promising. */
const PASS_OVER = 0.8;

export interface Assessor {
  /** The moves worth a thought, the most promising first. */
  rank(position: Position, ply: number, random: Random): number[];
  /** For the first player, at the end of a line. */
  value(position: Position, ply: number): number;
}

interface Node {
  /** For the first player: at the end of a line its own, and elsewhere that of the mover's best child. */
  value: number;
  /** 1 where the first player moves, and -1 where the second does. */
  sign: number;
  moves?: number[];
  children: Map<number, Node>;
}

const createNode = (): Node => ({ value: NaN, sign: 0, children: new Map() });

/** The first among equals, which is the most promising. */
function bestMove({ children, sign }: Node): number {
  let [best, highest] = [NO_MOVE, -Infinity];
  for (const [move, { value }] of children) {
    if (best !== NO_MOVE && sign * value <= highest) continue;
    best = move;
    highest = sign * value;
  }
  return best;
}

/**
 * Every line that evolution has tried, joined where they begin alike. If one fitness judged both sides' genes,
 * it would breed an opponent that plays to lose. Here each gene is judged for the side that plays it.
 */
export class LineTree {
  size = 1;
  private readonly root = createNode();

  constructor(
    private readonly position: Position,
    private readonly assessor: Assessor,
    private readonly isLate: () => boolean,
  ) {}

  /** Lines of `length` moves, each of which joins the tree as it is made. */
  genome(length: number): Genome<number> {
    const repair = (genes: number[], random: Random): number[] => {
      // Users' rules can be so slow that one generation outlasts the budget.
      if (this.size > 1 && this.isLate()) return genes.fill(NO_MOVE);
      this.follow(this.root, genes, 0, random);
      return genes;
    };
    return {
      create: (random) => repair(new Array<number>(length).fill(NO_MOVE), random),
      mutate: () => NO_MOVE,
      repair,
    };
  }

  /** Less what each side gives away by its genes, against the best that is known for it. The best line has 0. */
  fitness(genes: readonly number[]): number {
    let [node, regret] = [this.root, 0];
    for (const move of genes) {
      const child = node.children.get(move);
      if (!child) break;
      regret += Math.abs(node.value - child.value) || 0;
      node = child;
    }
    return node === this.root ? -Infinity : -regret;
  }

  /** Best play by both sides, as far as is known, and its value for the side to move. */
  best(): { line: number[]; fitness: number } {
    const line: number[] = [];
    for (
      let node = this.root;
      node.children.size > 0;
      node = node.children.get(line[line.length - 1]) as Node
    )
      line.push(bestMove(node));
    return { line, fitness: this.root.sign * this.root.value };
  }

  private follow(node: Node, genes: number[], ply: number, random: Random): void {
    const { position, assessor } = this;
    const turn = position.turn();
    if (turn === OVER || ply === genes.length || (ply > 0 && !node.moves && this.isLate())) {
      if (Number.isNaN(node.value)) node.value = assessor.value(position, ply);
      genes.fill(NO_MOVE, ply);
      return;
    }
    node.sign = signOf(turn);
    const moves = (node.moves ??= assessor.rank(position, ply, random));
    // A new position gets the obvious move first, so that no line looks good for want of an answer.
    if (node.children.size === 0) genes[ply] = moves[0];
    else if (!moves.includes(genes[ply])) {
      let place = 0;
      while (random.float() < PASS_OVER) place++;
      genes[ply] = moves[place % moves.length];
    }
    if (!node.children.has(genes[ply])) {
      node.children.set(genes[ply], createNode());
      this.size++;
    }
    position.play(genes[ply]);
    this.follow(node.children.get(genes[ply]) as Node, genes, ply + 1, random);
    position.undo();
    node.value = (node.children.get(bestMove(node)) as Node).value;
  }
}
