import { deriveSeed, type GeneralGame, identity, type Weights } from '@x/core';
import { newCacheKey, shareOut, type Trainer, type TrainerContext } from '@x/core/internal';
import { geneticAlgorithm, type GeneticState, resumeGeneticAlgorithm } from '../evolution';
import { tunableEvaluator } from '../tunable';
import type { Pairing, TuningJobs } from './jobs';
import type { TuningSettings } from './settings';
import { weightGenome } from './weight-genome';

const [EVOLUTION_SEED, CHALLENGE_SEED] = [-1, -2];
/** A challenge has this share of a tournament's games, and must be won by this many standard errors. */
const CHALLENGE_SHARE = 0.5;
const CHALLENGE_LEAD = 1.5;
const ELITES = 2;

type Genes = readonly number[];

interface Saved {
  champion: Genes;
  evolution: GeneticState<number>;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The winner of one tournament is mostly lucky. The middle value of each weight among the leaders is not. */
const consensus = (tables: Genes[]): Genes =>
  tables[0].map((_, gene) => tables.map((table) => table[gene]).sort((a, b) => a - b)[tables.length >> 1]);

/** A step is a tournament among the tables, and then their consensus challenges the champion on fresh openings. */
export function weightTrainer(
  { game, run, seed, state }: TrainerContext<GeneralGame>,
  { weightPairingsJob }: TuningJobs,
  settings: TuningSettings,
  from?: { weights: Weights; population: Weights[] },
): Trainer<Weights> & { population(): Weights[] } {
  const { player, depth, population, selection, crossover, mutation, spread, jobs } = settings;
  const declared = tunableEvaluator(game).weights;
  const tableOf = (genes: Genes): Weights =>
    Object.fromEntries(Object.keys(declared).map((name, gene) => [name, genes[gene]]));
  const saved = state as Saved | undefined;
  let champion = saved?.champion ?? Object.values(from?.weights ?? declared);
  const inherited = from?.population.map(Object.values) ?? [];
  const genome = weightGenome(champion, Object.values(declared), spread);
  const evolution = saved
    ? resumeGeneticAlgorithm(genome, saved.evolution)
    : geneticAlgorithm(
        { ...genome, create: (random, member) => inherited[member] ?? genome.create(random, member) },
        {
          population,
          selection,
          crossover,
          mutationRate: mutation,
          elites: ELITES,
          relative: true,
          seed: deriveSeed(seed, EVOLUTION_SEED),
        },
      );

  async function play(members: readonly Genes[], pairings: Pairing[]): Promise<number[]> {
    const field = { key: newCacheKey(), player, depth, tables: members.map(tableOf) };
    return (await run(weightPairingsJob, field, shareOut(pairings, jobs))).flat();
  }

  async function challenge(challenger: Genes, pairs: number, number: number): Promise<void> {
    const rematch = identity(pairs).map((pair) => ({
      a: 0,
      b: 1,
      seed: deriveSeed(seed, number, CHALLENGE_SEED, pair),
    }));
    const leads = await play([challenger, champion], rematch);
    if (sum(leads) > CHALLENGE_LEAD * Math.sqrt(sum(leads.map((lead) => lead * lead)))) champion = challenger;
  }

  return {
    model: () => tableOf(champion),
    population: () => evolution.ask().map(tableOf),
    state: (): Saved => ({ champion, evolution: evolution.state() }),
    async step(number) {
      const members = evolution.ask();
      // Early tables differ much, so a few games tell them apart.
      const rounds = Math.min(settings.rounds, number + 1);
      const pairings = identity(rounds).flatMap((round) =>
        identity(population).map((a) => ({
          a,
          b: (a + 1 + ((number + round) % (population - 1))) % population,
          seed: deriveSeed(seed, number, round, a),
        })),
      );
      const points = members.map(() => 0);
      (await play(members, pairings)).forEach((lead, index) => {
        points[pairings[index].a] += lead;
        points[pairings[index].b] -= lead;
      });
      evolution.tell(points);
      const leaders = identity(population)
        .sort((a, b) => points[b] - points[a])
        .slice(0, (population >> 1) | 1);
      const pairs = Math.ceil(CHALLENGE_SHARE * pairings.length);
      await challenge(consensus(leaders.map((member) => members[member])), pairs, number);
      return { games: Math.max(2, game.sides.length) * (pairings.length + pairs) };
    },
  };
}
