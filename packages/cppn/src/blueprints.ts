import { checkFitness, identity, InputError, type Optimizer, Random, readSettings, setting } from '@x/core';
import { type Genome, merge, type Neat, type NeatState, resumeNeat } from '@x/neat';

const MAX_PARTS = 4;
const ELITE_SHARE = 0.25;
const WEIGHT_STEP = 0.5;
/** A blueprint stays well inside the size of network that a file may hold. */
const MAX_PART_SIZE = 450;

/** A pattern, with a weight for each kind of piece. `member` is its place in the batch, while it is still there. */
interface Part {
  genome: Genome;
  weight: number[];
  member: number;
}

type Blueprint = Part[];

export interface BlueprintsState {
  neat: NeatState;
  random: number;
  library: readonly Genome[];
  blueprints: readonly Blueprint[];
  best?: { candidate: Genome; fitness: number };
}

export interface Blueprints extends Optimizer<Genome, BlueprintsState> {
  /** The population of single patterns. */
  readonly neat: Neat;
}

interface Stock {
  /** Unscored, so that a blueprint can earn them a place. */
  batch: readonly Genome[];
  /** The best of the last generation, and the library. */
  proven: readonly Genome[];
  random: Random;
}

function drawPart({ batch, proven, random }: Stock): Part {
  const member = proven.length === 0 || random.float() < 0.5 ? random.below(batch.length) : -1;
  const genome = batch[member] ?? proven[random.below(proven.length)];
  const weight = random.between(-0.5, 1);
  return { genome, member, weight: identity(genome.outputs).map(() => weight) };
}

function vary(parent: Blueprint, other: Blueprint, stock: Stock): Blueprint {
  const { random } = stock;
  const place = random.below(parent.length);
  const roll = random.float();
  if (roll < 0.4) {
    const step = WEIGHT_STEP * random.float();
    const nudged = (weight: number): number => weight + step * random.between(-1, 1);
    return parent.map((part) => ({ ...part, weight: part.weight.map(nudged) }));
  }
  if (roll < 0.5 && parent.length > 2) return parent.toSpliced(place, 1);
  const part = random.float() < 0.25 ? other[random.below(other.length)] : drawPart(stock);
  if (roll < 0.7 && parent.length < MAX_PARTS) return [...parent, part];
  return parent.with(place, { ...part, weight: parent[place].weight });
}

function assemble(blueprint: Blueprint): Genome {
  const fitting = blueprint.filter(
    ({ genome }) => genome.nodes.length <= MAX_PART_SIZE && genome.connections.length <= 25 * MAX_PART_SIZE,
  );
  return fitting.length > 0 ? merge(fitting) : blueprint[0].genome;
}

function carryOn(neat: Neat, saved: Omit<BlueprintsState, 'neat'>): Blueprints {
  const random = new Random(saved.random);
  let { blueprints } = saved;
  let best = saved.best && { ...saved.best, fitness: saved.best.fitness ?? -Infinity };
  let batch = [...neat.ask(), ...blueprints.map(assemble)];
  return {
    neat,
    ask: () => batch.slice(),
    tell(fitness) {
      checkFitness(fitness, batch.length);
      const size = batch.length - blueprints.length;
      const credited = fitness.slice(0, size);
      const scored = blueprints.map((blueprint, index) => ({ blueprint, score: fitness[size + index] }));
      // A pattern is worth as much as the best blueprint that it is part of.
      for (const { blueprint, score } of scored)
        for (const { member } of blueprint)
          if (member >= 0) credited[member] = Math.max(credited[member], score);
      neat.tell(credited);
      const top = fitness.reduce((most, score, index) => (score > fitness[most] ? index : most), 0);
      best = scored.length > 0 ? { candidate: batch[top], fitness: fitness[top] } : neat.best();

      const elite = <Item>(items: readonly Item[]): Item[] =>
        items.slice(0, Math.ceil(ELITE_SHARE * items.length));
      const parents = elite(scored.sort((a, b) => b.score - a.score)).map(({ blueprint }) =>
        blueprint.map((part) => ({ ...part, member: -1 })),
      );
      const parent = (): Blueprint => parents[random.below(parents.length)];
      const stock = {
        batch: neat.ask(),
        proven: [...elite(neat.ranking()).map(({ genome }) => genome), ...saved.library],
        random,
      };
      blueprints = blueprints.map((_, index) => parents[index] ?? vary(parent(), parent(), stock));
      batch = [...stock.batch, ...blueprints.map(assemble)];
    },
    best() {
      if (!best) throw new InputError('there is no best network until a generation has been scored');
      return best;
    },
    state: () => ({ neat: neat.state(), random: random.state, library: saved.library, blueprints, best }),
  };
}

/**
 * Evolves blueprints beside a population of patterns. A blueprint is a weighted sum of two to four patterns,
 * from the population or from `library`. Each joins the batch as one network, after the population's own.
 */
export function withBlueprints(
  neat: Neat,
  { library = [], ...options }: { count?: number; seed?: number; library?: readonly Genome[] } = {},
): Blueprints {
  const settings = { count: setting.integer(50, 0, 10_000, 'Blueprints'), seed: setting.seed };
  const { count, seed } = readSettings('blueprints', settings, options);
  const stock = { batch: neat.ask(), proven: library, random: new Random(seed) };
  const blueprints = identity(count).map(() => [drawPart(stock), drawPart(stock)]);
  return carryOn(neat, { random: stock.random.state, library, blueprints });
}

export const resumeBlueprints = (state: BlueprintsState): Blueprints =>
  carryOn(resumeNeat(state.neat), state);
