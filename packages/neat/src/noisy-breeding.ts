// Where one score says little, a child starts from the mean of many parents, in which their luck cancels.
import type { Random } from '@x/core';
import { clamp } from './elementary';
import { type Genome, hiddenCount, MAX_CONNECTIONS, withGenes, withWeight } from './genome';
import { joined, mutate, type Nursery, pick } from './mutation';

/** The spread of the weights into a new node, which lets it bend within the range of ordinary inputs. */
const INCOMING_SPREAD = 2;

/** Bell-shaped, with a standard deviation of 1. */
const bell = (random: Random): number => 2 * (random.float() + random.float() + random.float()) - 3;

/** The first genome's structure. Each weight is the mean over the genomes that have its gene, by their shares. */
export function blend(genomes: readonly Genome[], shares: readonly number[] = []): Genome {
  const [first] = genomes;
  const sums = new Map(first.connections.map(({ innovation }) => [innovation, { weight: 0, share: 0 }]));
  genomes.forEach(({ connections }, index) => {
    const share = shares[index] ?? 1;
    for (const { innovation, weight } of connections) {
      const sum = sums.get(innovation);
      if (!sum) continue;
      sum.weight += share * weight;
      sum.share += share;
    }
  });
  const means = [...sums.values()].map(({ weight, share }) => weight / share);
  return withGenes(
    first,
    first.nodes,
    first.connections.map((gene, index) => withWeight(gene, means[index])),
  );
}

/** A node that reads two inputs and the bias. It has no say in its output yet, so the network does what it did. */
function addSilentNode(genome: Genome, { settings, innovations, random }: Nursery): Genome {
  const { inputs, outputs, nodes, connections } = genome;
  if (hiddenCount(genome) >= settings.maxHidden || connections.length + 4 > MAX_CONNECTIONS) return genome;
  const id = innovations.newNode();
  const sources = [...new Set([random.below(inputs), random.below(inputs), inputs])];
  return withGenes(
    genome,
    [{ id, activation: pick(settings.activations, random) }, ...nodes],
    joined(
      connections,
      ...sources.map((from) =>
        innovations.connect(from, id, clamp(INCOMING_SPREAD * bell(random), settings.maxWeight)),
      ),
      innovations.connect(id, inputs + 1 + random.below(outputs), 0),
    ),
  );
}

/** Two children with the same new structure, whose weights step from the parent's in opposite directions. */
export function twinsOf(parent: Genome, nursery: Nursery): Genome[] {
  const { settings, random } = nursery;
  const grown = random.float() < settings.addNode ? addSilentNode(parent, nursery) : parent;
  const genome = mutate(grown, { ...nursery, settings: { ...settings, addNode: 0, changeWeights: 0 } });
  const size = random.float() < settings.changeWeights ? settings.weightStep : 0;
  const steps = genome.connections.map(() => size * bell(random));
  return [1, -1].map((sign) =>
    withGenes(
      genome,
      genome.nodes,
      genome.connections.map((gene, index) =>
        withWeight(gene, clamp(gene.weight + sign * steps[index], settings.maxWeight)),
      ),
    ),
  );
}
