import type { Random } from '@x/core';
import { cross } from './crossover';
import type { Genome } from './genomes';
import { SELECTIONS } from './selection';
import type { Rules } from './settings';

/** Mutation rises by its own size for each spell of stagnation, to this many times that size. */
const MAX_BOOST = 4;

/** Each gene mutates with the chance `rate`, but one draw says how many are passed over before the next that does. */
function mutateSparsely<Gene>(genome: Genome<Gene>, genes: Gene[], rate: number, random: Random): void {
  for (let index = 0, drawn = random.float(), spared = 1; index < genes.length; index++) {
    spared *= 1 - rate;
    if (drawn < spared) continue;
    genes[index] = genome.mutate(genes[index], random, index);
    drawn = random.float();
    spared = 1;
  }
}

/** `order` lists the members from best to worst. */
export function breed<Gene>(
  genome: Genome<Gene>,
  { rules, members, stagnant }: { rules: Rules; members: Gene[][]; stagnant: number },
  order: number[],
  fitness: readonly number[],
  random: Random,
): Gene[][] {
  const select = SELECTIONS[rules.selection](
    order.map((member) => fitness[member]),
    rules.tournamentSize,
  );
  const parent = (): Gene[] => members[order[select(random)]];
  const boost = rules.stagnation > 0 ? Math.min(MAX_BOOST, 1 + Math.floor(stagnant / rules.stagnation)) : 1;

  function child(): Gene[] {
    const genes =
      random.float() < rules.crossoverRate
        ? cross(rules.crossover, parent(), parent(), random)
        : parent().slice();
    if (rules.mutationRate === undefined) mutateSparsely(genome, genes, boost / genes.length, random);
    else {
      const rate = boost * rules.mutationRate;
      for (let index = 0; index < genes.length; index++)
        if (random.float() < rate) genes[index] = genome.mutate(genes[index], random, index);
    }
    return genome.repair?.(genes, random) ?? genes;
  }

  return order.map((member, place) => (place < rules.elites ? members[member] : child()));
}
