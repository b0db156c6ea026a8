import { checkFitness, InputError, Random, type ResumableOptimizer } from '@x/core';
import { checkSameSettings } from '@x/core/internal';
import { firstGeneration, readFounders } from './founders';
import { type Genome, parseGenome } from './genome';
import { Innovations, type InnovationsState } from './innovations';
import { Lender } from './lending';
import { blend } from './noisy-breeding';
import { reproduce, type ScoredGenome } from './reproduction';
import { type NeatOptions, type NeatSettings, readNeatSettings } from './settings';
import { speciate, type Speciation } from './speciation';

const VERSION = 1;
const FIRST_THRESHOLD = 2;
/** The running mean is mostly of the last one in so many of the generations. */
const MEAN_PACE = 6;
const GENERATIONS_BETWEEN_FORGETTING = 50;

/** JSON data. Its fields are not for reading, but every later release resumes it. */
export interface NeatState {
  version: number;
  settings: NeatSettings;
  generation: number;
  random: number;
  innovations: InnovationsState;
  speciation: Speciation;
  genomes: readonly Genome[];
  ranking: readonly ScoredGenome[];
  mean?: Genome;
}

export interface Neat extends ResumableOptimizer<Genome, NeatState> {
  /** The generation that was scored last, best first. `best` is its first, so a lucky score does not last. */
  ranking(): readonly ScoredGenome[];
}

export interface OwnNeat extends Neat {
  /** The batch itself, for a caller that will change nothing. Copying it costs a fifth of a quick run. */
  peek(): readonly Genome[];
}

/** Among equals the smaller network wins, and then the newer, so that a population can drift along a plateau. */
function rank(
  genomes: readonly Genome[],
  fitness: readonly number[],
  membership: readonly number[],
): ScoredGenome[] {
  const ranking: ScoredGenome[] = [];
  for (let index = genomes.length - 1; index >= 0; index--)
    ranking.push({ genome: genomes[index], fitness: fitness[index], species: membership[index] });
  // Whole numbers from the comparison need no allocation.
  return ranking.sort((a, b) =>
    a.fitness === b.fitness ? a.genome.nodes.length - b.genome.nodes.length : a.fitness > b.fitness ? -1 : 1,
  );
}

/** Of the best species' parents. It reaches back over a fixed share of the run, so it both follows and settles. */
function runningMean(
  mean: Genome | undefined,
  ranking: readonly ScoredGenome[],
  survival: number,
  generation: number,
): Genome {
  const family = ranking.filter(({ species }) => species === ranking[0].species);
  const latest = blend(family.slice(0, Math.ceil(survival * family.length)).map(({ genome }) => genome));
  return mean ? blend([latest, mean], [MEAN_PACE, generation]) : latest;
}

function carryOn(saved: NeatState): OwnNeat {
  let { generation, speciation, genomes, ranking, mean } = saved;
  const { settings } = saved;
  const nursery = {
    settings,
    random: new Random(saved.random),
    innovations: new Innovations(saved.innovations),
  };
  const lender = new Lender();
  let isScored = false;

  /** Breeding waits until someone wants the next generation, which the last of a run never is. */
  function batch(): readonly Genome[] {
    if (!isScored) return genomes;
    const { species, lineage, genomes: children } = reproduce(ranking, speciation.species, nursery);
    const { threshold, nextId } = speciation;
    speciation = speciate(children, lineage, { species, threshold, nextId }, settings.species);
    if (generation % GENERATIONS_BETWEEN_FORGETTING === 0) nursery.innovations.forgetAllBut(children);
    lender.nextGeneration();
    isScored = false;
    return (genomes = children);
  }

  return {
    ask: () => lender.lendAll(batch()),
    peek: batch,
    settings: { ...settings },
    tell(fitness) {
      checkFitness(fitness, batch().length);
      ranking = rank(genomes, fitness, speciation.membership);
      if (settings.noisy) mean = runningMean(mean, ranking, settings.survival, generation);
      isScored = true;
      generation++;
    },
    generations: () => generation,
    evaluations: () => generation * settings.population,
    ranking: () => ranking.map((member) => ({ ...member, genome: lender.lend(member.genome) })),
    best() {
      if (generation === 0)
        throw new InputError('there is no best network until a generation has been scored');
      return { candidate: lender.lend(mean ?? ranking[0].genome), fitness: ranking[0].fitness };
    },
    // Nothing here is ever changed in place, so the state needs no copy.
    state: () => ({
      version: VERSION,
      genomes: batch(),
      settings,
      generation,
      random: nursery.random.state,
      innovations: nursery.innovations.state(),
      speciation,
      ranking,
      ...(mean && { mean }),
    }),
    resume(state) {
      const resumed = resumeNeat(state) as OwnNeat;
      checkSameSettings('neat', settings, state.settings);
      return resumed;
    },
  };
}

/** NEAT behind ask and tell. */
export function createNeat(options: NeatOptions): Neat {
  const settings = readNeatSettings(options);
  const founders = readFounders(options, settings);
  const nursery = {
    settings,
    random: new Random(settings.seed),
    innovations: Innovations.after(settings, founders),
  };
  const genomes = firstGeneration(founders, nursery);
  return carryOn({
    version: VERSION,
    settings,
    generation: 0,
    random: nursery.random.state,
    innovations: nursery.innovations.state(),
    speciation: speciate(
      genomes,
      [],
      { species: [], threshold: FIRST_THRESHOLD, nextId: 1 },
      settings.species,
    ),
    genomes,
    ranking: [],
  });
}

/** Carries on exactly as the run that gave the state would have. */
export function resumeNeat(state: NeatState): Neat {
  const { version, settings, genomes, speciation, innovations, ranking } = Object(
    state,
  ) as Partial<NeatState>;
  if (typeof version === 'number' && version > VERSION)
    throw new InputError(`the NEAT state has version ${version}, and this release reads up to ${VERSION}`);
  const lists = [genomes, speciation?.membership, speciation?.species, innovations?.links, ranking];
  if (!lists.every(Array.isArray) || genomes?.length !== settings?.population)
    throw new InputError(
      'this is not a whole NEAT state: pass what state() gave, parsed if it was saved as JSON',
    );
  return carryOn({
    ...state,
    genomes: state.genomes.map(parseGenome),
    ranking: state.ranking.map((member) => ({ ...member, fitness: member.fitness ?? -Infinity })),
  });
}
