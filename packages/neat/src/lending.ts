import { connectionGene, type Genome, withGenes } from './genome';

const copyOf = (genome: Genome): Genome =>
  withGenes(
    genome,
    genome.nodes.map(({ id, activation }) => ({ id, activation })),
    genome.connections.map(({ innovation, from, to, weight, enabled }) =>
      connectionGene(innovation, from, to, weight, enabled),
    ),
  );

const sameOrCopy = (genome: Genome, lent?: Genome): Genome =>
  lent && isSame(genome, lent) ? lent : copyOf(genome);

/**
 * Genomes share their genes, so callers get copies, which they may change. While a copy is unchanged it is
 * handed out again, so that a genome can be known by its identity from one call or generation to the next.
 */
export class Lender {
  private current = new Map<Genome, Genome>();
  private previous = new Map<Genome, Genome>();
  private batch?: readonly Genome[];

  /** For a genome of the latest batch, or of the one before. */
  lend(genome: Genome): Genome {
    const loans = this.current.has(genome) ? this.current : this.previous;
    const copy = sameOrCopy(genome, loans.get(genome));
    loans.set(genome, copy);
    return copy;
  }

  /** A genome that stands twice gets two copies. */
  lendBatch(genomes: readonly Genome[]): Genome[] {
    if (genomes !== this.batch) [this.batch, this.previous] = [genomes, this.current];
    const before = this.current;
    this.current = new Map();
    return genomes.map((genome) => {
      if (this.current.has(genome)) return copyOf(genome);
      const copy = sameOrCopy(genome, before.get(genome));
      this.current.set(genome, copy);
      return copy;
    });
  }
}

function isSame(genome: Genome, copy: Genome): boolean {
  const { inputs, outputs, recurrent, nodes, connections } = genome;
  return (
    copy.inputs === inputs &&
    copy.outputs === outputs &&
    copy.recurrent === recurrent &&
    copy.nodes?.length === nodes.length &&
    copy.connections?.length === connections.length &&
    nodes.every(
      ({ id, activation }, at) => copy.nodes[at]?.id === id && copy.nodes[at].activation === activation,
    ) &&
    connections.every(({ innovation, from, to, weight, enabled }, at) => {
      const gene = copy.connections[at];
      return (
        gene?.innovation === innovation &&
        gene.from === from &&
        gene.to === to &&
        gene.weight === weight &&
        gene.enabled === enabled
      );
    })
  );
}
