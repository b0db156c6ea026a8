import { cross } from './crossover';
import { type Genome, MAX_CONNECTIONS } from './genome';
import { hiddenAfterMerging, mergeWithin } from './merge';
import { mutate, type Nursery, pick } from './mutation';
import { blend, twinsOf } from './noisy-breeding';
import type { Species } from './speciation';

export interface ScoredGenome {
  genome: Genome;
  fitness: number;
  /** Its species' id. */
  species: number;
}

interface Ranked {
  genome: Genome;
  fitness: number;
  /** How many of the generation it did better than, plus one. Ranks make any scale of fitness alike. */
  rank: number;
}

interface Family {
  species: Species;
  /** Best first. */
  members: Ranked[];
}

function gather(ranking: readonly ScoredGenome[], all: readonly Species[]): Family[] {
  const families = new Map<number, Family>();
  let worse = 0;
  ranking.forEach(({ genome, fitness, species: id }) => {
    while (worse < ranking.length && ranking[worse].fitness >= fitness) worse++;
    if (!families.has(id)) {
      const { record, stale } = all.find((species) => species.id === id) as Species;
      const improved = fitness > (record ?? -Infinity);
      const species = {
        id,
        representative: genome,
        record: improved ? fitness : record,
        stale: improved ? 0 : stale + 1,
      };
      families.set(id, { species, members: [] });
    }
    families.get(id)?.members.push({ genome, fitness, rank: ranking.length - worse + 1 });
  });
  return [...families.values()];
}

/** Fitness sharing: a species earns children by its members' mean, not their sum. The counts add up to `total`. */
function allot(families: readonly Family[], total: number): number[] {
  const shares = families.map(
    ({ members }) => members.reduce((sum, { rank }) => sum + rank, 0) / members.length,
  );
  const whole = shares.reduce((sum, share) => sum + share);
  let [earned, given] = [0, 0];
  return shares.map((share, index) => {
    earned += share;
    const upTo = index === shares.length - 1 ? total : Math.min(total, Math.ceil((total * earned) / whole));
    const count = upTo - given;
    given = upTo;
    return count;
  });
}

/** By chance, and if it fits, the weighted sum of this network and any other. */
function merged(a: Genome, everyone: readonly Ranked[], nursery: Nursery): Genome | undefined {
  const { settings, random, innovations } = nursery;
  if (random.float() >= settings.merge) return undefined;
  const b = pick(everyone, random).genome;
  const share = random.between(0.2, 0.8);
  const genes = a.connections.length + b.connections.length + 2 * a.outputs;
  if (hiddenAfterMerging(a, b) > settings.maxHidden || genes > MAX_CONNECTIONS) return undefined;
  return mergeWithin(innovations, [
    { genome: a, weight: share },
    { genome: b, weight: 1 - share },
  ]);
}

function breed(parents: readonly Ranked[], everyone: readonly Ranked[], nursery: Nursery): Genome {
  const { settings, random } = nursery;
  const first = pick(parents, random);
  const sum = merged(first.genome, everyone, nursery);
  if (sum) return sum;
  if (random.float() >= settings.crossover) return mutate(first.genome, nursery);
  const second = pick(random.float() < settings.interspecies ? everyone : parents, random);
  if (second === first) return mutate(first.genome, nursery);
  const child =
    second.rank > first.rank
      ? cross(second.genome, first.genome, random)
      : cross(first.genome, second.genome, random);
  return mutate(child, nursery);
}

function breedTwins(
  count: number,
  parents: readonly Ranked[],
  everyone: readonly Ranked[],
  nursery: Nursery,
): Genome[] {
  const { settings, random } = nursery;
  const mean = blend(parents.map(({ genome }) => genome));
  const children: Genome[] = [];
  while (children.length < count) {
    const own = random.float() < settings.crossover ? mean : pick(parents, random).genome;
    const isMixed = everyone.length > parents.length && random.float() < settings.interspecies;
    const parent = isMixed ? blend([own, pick(everyone, random).genome]) : own;
    children.push(...twinsOf(merged(parent, everyone, nursery) ?? parent, nursery));
  }
  return children.slice(0, count);
}

/** The next generation, from the last one, best first. `lineage` gives the species that each child was born in. */
export function reproduce(
  ranking: readonly ScoredGenome[],
  species: readonly Species[],
  nursery: Nursery,
): { genomes: Genome[]; lineage: Species[]; species: Species[] } {
  const { population, stagnation, survival, elitism, noisy } = nursery.settings;
  // The champion's species comes first, and never dies of stagnation.
  const families = gather(ranking, species).filter(
    (family, place) => place === 0 || family.species.stale < stagnation,
  );
  const counts = allot(families, population);
  const parents = families.map(({ members }) => members.slice(0, Math.ceil(survival * members.length)));
  const everyone = ([] as Ranked[]).concat(...parents);
  const genomes: Genome[] = [];
  const lineage: Species[] = [];
  families.forEach((family, place) => {
    // A species of nothing but elites would never change.
    const elites = Math.min(elitism, family.members.length, Math.max(counts[place] - 1, place === 0 ? 1 : 0));
    // Elites come after twins, which so stay at an even place and the next.
    const twins = noisy && [
      ...breedTwins(counts[place] - elites, parents[place], everyone, nursery),
      ...family.members.slice(0, elites).map(({ genome }) => genome),
    ];
    for (let child = 0; child < counts[place]; child++) {
      if (twins) genomes.push(twins[child]);
      else
        genomes.push(
          child < elites ? family.members[child].genome : breed(parents[place], everyone, nursery),
        );
      lineage.push(family.species);
    }
  });
  return { genomes, lineage, species: families.map((family) => family.species) };
}
