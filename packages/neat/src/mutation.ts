import type { Random } from '@x/core';
import { clamp } from './elementary';
import {
  byInnovation,
  type ConnectionGene,
  type Genome,
  hiddenCount,
  MAX_CONNECTIONS,
  type NodeGene,
  withGenes,
  withWeight,
} from './genome';
import type { Innovations } from './innovations';
import type { NeatSettings } from './settings';

/** What making a genome draws on. */
export interface Nursery {
  settings: NeatSettings;
  innovations: Innovations;
  random: Random;
}

type Mutation = (genome: Genome, nursery: Nursery) => Genome;

const CONNECTION_ATTEMPTS = 4;
const REPLACE_CHANCE = 0.05;
const STEP_SCALES = [1, 1, 1 / 2, 1 / 4, 1 / 16];

export const pick = <Item>(items: readonly Item[], random: Random): Item => items[random.below(items.length)];
const jitter = (random: Random): number => random.float() - random.float();
const newWeight = ({ settings, random }: Nursery): number =>
  clamp(settings.weightStep * jitter(random), settings.maxWeight);

/** `Array.prototype.with` and its kin take several times as long. */
function replaced<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}

/** New genes mostly belong at the end, so they are sorted in from there. */
export function joined(genes: readonly ConnectionGene[], ...added: ConnectionGene[]): ConnectionGene[] {
  const all = genes.slice();
  for (const gene of added) {
    let place = all.length;
    for (; place > 0 && all[place - 1].innovation > gene.innovation; place--) all[place] = all[place - 1];
    all[place] = gene;
  }
  return all;
}

export function minimalGenome(nursery: Nursery): Genome {
  const { settings, innovations, random } = nursery;
  const { inputs, outputs, start, activations, outputActivation } = settings;
  const nodes: NodeGene[] = [];
  const connections: ConnectionGene[] = [];
  for (let id = inputs + 1; id <= inputs + outputs; id++) {
    nodes.push({ id, activation: outputActivation || pick(activations, random) });
    if (start === 'one') connections.push(innovations.connect(random.below(inputs), id, newWeight(nursery)));
    else
      for (let from = 0; from <= inputs; from++)
        connections.push(innovations.connect(from, id, newWeight(nursery)));
  }
  return withGenes(settings, nodes, connections.sort(byInnovation));
}

/** Each child draws how many weights move and how far, so that a run both leaps and refines with no schedule. */
export const changeWeights: Mutation = (genome, nursery) => {
  const { settings, random } = nursery;
  const step = settings.weightStep * pick(STEP_SCALES, random);
  const share = random.float() * random.float();
  const certain = random.below(genome.connections.length);
  const connections = genome.connections.slice();
  for (let index = 0; index < connections.length; index++) {
    const roll = random.float();
    if (roll >= share && index !== certain) continue;
    const gene = connections[index];
    const weight = roll < share * REPLACE_CHANCE ? newWeight(nursery) : gene.weight + step * jitter(random);
    connections[index] = withWeight(gene, clamp(weight, settings.maxWeight));
  }
  return withGenes(genome, genome.nodes, connections);
};

/** In a feed-forward genome the source comes before the target, so no cycle can form. */
const addConnection: Mutation = (genome, nursery) => {
  const { random, innovations } = nursery;
  const { inputs, nodes, connections, recurrent } = genome;
  for (let attempt = 0; attempt < CONNECTION_ATTEMPTS && connections.length < MAX_CONNECTIONS; attempt++) {
    const place = random.below(nodes.length);
    const slot = random.below(inputs + 1 + (recurrent ? nodes.length : Math.min(place, hiddenCount(genome))));
    const from = slot <= inputs ? slot : nodes[slot - inputs - 1].id;
    const to = nodes[place].id;
    const index = connections.findIndex((gene) => gene.from === from && gene.to === to);
    if (index >= 0 && connections[index].enabled) continue;
    const gene = innovations.connect(from, to, newWeight(nursery));
    return withGenes(
      genome,
      nodes,
      index < 0 ? joined(connections, gene) : replaced(connections, index, gene),
    );
  }
  return genome;
};

const addNode: Mutation = (genome, { settings, innovations, random }) => {
  const { nodes, connections } = genome;
  const hidden = hiddenCount(genome);
  const enabled = connections.filter((gene) => gene.enabled);
  if (enabled.length === 0 || hidden >= settings.maxHidden || connections.length + 2 > MAX_CONNECTIONS)
    return genome;
  const split = pick(enabled, random);
  const id = innovations.nodeSplitting(split, genome);
  const source = nodes.findIndex((node) => node.id === split.from);
  const target = nodes.findIndex((node) => node.id === split.to);
  const last = Math.min(target, hidden);
  const first = Math.min(source + 1, last);
  const grown = nodes.slice();
  grown.splice(first + random.below(last - first + 1), 0, {
    id,
    activation: pick(settings.activations, random),
  });
  return withGenes(
    genome,
    grown,
    joined(
      replaced(connections, connections.indexOf(split), withWeight(split, split.weight, false)),
      innovations.connect(split.from, id, Math.min(1, settings.maxWeight)),
      innovations.connect(id, split.to, split.weight),
    ),
  );
};

/** Hidden nodes that then feed nothing go too, which keeps networks from bloating. */
const removeConnection: Mutation = (genome, { random }) => {
  if (genome.connections.length < 2) return genome;
  const lost = pick(genome.connections, random);
  let connections = genome.connections.filter((gene) => gene !== lost);
  let { nodes } = genome;
  for (let place = hiddenCount(genome) - 1; place >= 0; place--) {
    const { id } = nodes[place];
    if (connections.some(({ from, to, enabled }) => from === id && to !== id && enabled)) continue;
    nodes = nodes.filter((node) => node.id !== id);
    connections = connections.filter(({ from, to }) => from !== id && to !== id);
  }
  return withGenes(genome, nodes, connections);
};

const toggleConnection: Mutation = (genome, { random }) => {
  const chosen = pick(genome.connections, random);
  const toggled = genome.connections.map((gene) =>
    gene === chosen ? withWeight(gene, gene.weight, !gene.enabled) : gene,
  );
  return withGenes(genome, genome.nodes, toggled);
};

/** The node keeps its id, so that it still aligns in crossover. */
const switchActivation: Mutation = (genome, { settings, random }) => {
  const choices = settings.outputActivation ? hiddenCount(genome) : genome.nodes.length;
  if (choices === 0) return genome;
  const place = random.below(choices);
  const { id, activation } = genome.nodes[place];
  const others = settings.activations.filter((name) => name !== activation);
  if (others.length === 0) return genome;
  return withGenes(
    genome,
    replaced(genome.nodes, place, { id, activation: pick(others, random) }),
    genome.connections,
  );
};

export function mutate(parent: Genome, nursery: Nursery): Genome {
  const { settings, random } = nursery;
  let genome = parent;
  if (random.float() < settings.removeConnection) genome = removeConnection(genome, nursery);
  if (random.float() < settings.addNode) genome = addNode(genome, nursery);
  if (random.float() < settings.addConnection) genome = addConnection(genome, nursery);
  if (random.float() < settings.toggleConnection) genome = toggleConnection(genome, nursery);
  if (random.float() < settings.switchActivation) genome = switchActivation(genome, nursery);
  return random.float() < settings.changeWeights ? changeWeights(genome, nursery) : genome;
}
