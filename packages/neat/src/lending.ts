import { connectionGene, type Genome, withGenes } from './genome';

const copyOf = (genome: Genome): Genome =>
  withGenes(
    genome,
    genome.nodes.map(({ id, activation }) => ({ id, activation })),
    genome.connections.map(({ innovation, from, to, weight, enabled }) =>
      connectionGene(innovation, from, to, weight, enabled),
    ),
  );

/**
 * Genomes share their genes, so callers get copies, which they may change. While a copy is unchanged it is
 * handed out again, so that a genome can be known by its identity from one call or generation to the next.
 */
export class Lender {
  private current = new Map<Genome, Genome>();
  private previous = new Map<Genome, Genome>();

  lend(genome: Genome): Genome {
    const lent = this.current.get(genome) ?? this.previous.get(genome);
    const copy = lent && isSame(genome, lent) ? lent : copyOf(genome);
    this.current.set(genome, copy);
    return copy;
  }

  /** A genome that stands twice gets two copies. */
  lendAll(genomes: readonly Genome[]): Genome[] {
    const seen = new Set<Genome>();
    return genomes.map((genome) => {
      if (seen.has(genome)) return copyOf(genome);
      seen.add(genome);
      return this.lend(genome);
    });
  }

  /** Forgets what was not lent during the generation that ends. */
  nextGeneration(): void {
    [this.previous, this.current] = [this.current, new Map()];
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
