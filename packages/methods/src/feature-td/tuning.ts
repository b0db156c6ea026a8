import { deriveSeed, Random } from '@x/core';
import * as z from 'zod/mini';
import { type AgentFile, readField } from '../agent-file/agent-file';
import type { FileTrainer, TrainingContext } from '../method/method';

/** The settings that evolve, with their bounds. */
const GENES: Record<string, [least: number, most: number]> = {
  rate: [0.03, 3],
  lambda: [0.2, 0.95],
  exploration: [0.01, 0.4],
  variety: [0.02, 0.8],
  starts: [0.05, 0.8],
  revisits: [0.02, 0.6],
};
/** A mutation multiplies or divides a gene's odds, within its bounds, by this. */
const MUTATION = 2.5;
const MUTATED_SHARE = 0.4;
/** The parent, a child with other settings, and a child with other tuples. */
const RUNNERS = 3;
const FIRST_RACE = 6;
/** A race is this share of the steps so far, and the next comes when those have doubled. */
const RACE = { share: 0.12, leastSteps: 3, gamesPerTest: 8, leastGames: 20, mostGames: 1000 };
const RACE_SEED = -9;

type Genes = Record<string, number>;

interface Lineage {
  genes: Genes;
  trainer: unknown;
}

interface Tuning {
  genes: Genes;
  /** The steps that the present lineage has had. Those of the runners that it beat do not count. */
  age: number;
  raceAt: number;
  race?: {
    parent: Lineage;
    runner: number;
    games: number;
    leader?: Lineage & { model: AgentFile['model'] };
  };
}

export interface Tunable {
  /** Those in force without tuning. */
  settings: AgentFile['settings'];
  start(genes: Genes, state: unknown): FileTrainer;
  /** A trainer's state with other tuples. */
  mutate?(state: unknown, random: Random): unknown;
}

/** What the agent that a run carries on from had evolved, unless the user has set it anew. */
export function tunedGenes({ from, settings }: TrainingContext): Genes {
  const genes = readField(z.optional(z.record(z.string(), z.number())), from?.model.tuned, [
    'model',
    'tuned',
  ]);
  const isKept = (name: string): boolean =>
    name in GENES && Reflect.get(settings, name) === from?.settings[name];
  return Object.fromEntries(Object.entries(genes ?? {}).filter(([name]) => isKept(name)));
}

function mutateGenes(genes: Genes, random: Random): Genes {
  const names = Object.keys(genes);
  const certain = names[random.below(names.length)];
  const mutated = names.map((name) => {
    if (name !== certain && random.float() >= MUTATED_SHARE) return [name, genes[name]];
    const [least, most] = GENES[name];
    const place = Math.min(0.95, Math.max(0.05, (genes[name] - least) / (most - least)));
    const odds = (place / (1 - place)) * (random.below(2) ? MUTATION : 1 / MUTATION);
    return [name, Number((least + ((most - least) * odds) / (1 + odds)).toPrecision(2))];
  });
  return Object.fromEntries(mutated);
}

/**
 * Evolution of settings and tuples. Now and then the run forks: the parent and its children each train for the same
 * steps from the same tables, and the one that plays best goes on, with all that it has learned.
 */
export function tunedTrainer(context: TrainingContext, { settings, start, mutate }: Tunable): FileTrainer {
  const { from, seed } = context;
  const saved = context.state as { tuning: Tuning; trainer: unknown } | undefined;
  const inherited = tunedGenes(context);
  const names = Object.keys(GENES).filter((name) => name in settings && !context.tune?.pinned.includes(name));
  const born = from ? from.earlierSteps + from.steps : 0;
  const tuning: Tuning = structuredClone(saved?.tuning) ?? {
    genes: Object.fromEntries(names.map((name) => [name, inherited[name] ?? settings[name]])),
    age: born,
    raceAt: Math.max(FIRST_RACE, born + 1),
  };
  let trainer = start(tuning.genes, saved?.trainer);
  const raceSteps = (): number => Math.max(RACE.leastSteps, Math.round(RACE.share * tuning.raceAt));
  const presentModel = (): AgentFile['model'] => ({ ...trainer.model(), tuned: tuning.genes });

  function become({ genes, trainer: state }: Lineage): void {
    tuning.genes = genes;
    trainer = start(genes, state);
  }

  function childOf({ genes, trainer: state }: Lineage, runner: number): Lineage {
    const random = new Random(deriveSeed(seed, RACE_SEED, tuning.raceAt, runner));
    return runner === RUNNERS - 1 && mutate
      ? { genes, trainer: mutate(state, random) }
      : { genes: mutateGenes(genes, random), trainer: state };
  }

  async function finishRunner(race: NonNullable<Tuning['race']>): Promise<void> {
    const model = presentModel();
    const games = Math.min(RACE.mostGames, Math.max(RACE.leastGames, race.games / RACE.gamesPerTest));
    const matchSeed = deriveSeed(seed, RACE_SEED, tuning.raceAt);
    const leader =
      race.leader && !(await context.outplays(model, race.leader.model, games, matchSeed))
        ? race.leader
        : { genes: tuning.genes, trainer: trainer.state(), model };
    const runner = race.runner + 1;
    become(runner < RUNNERS ? childOf(race.parent, runner) : leader);
    tuning.race = runner < RUNNERS ? { ...race, runner, leader, games: 0 } : undefined;
    if (tuning.race) tuning.age = tuning.raceAt;
    else tuning.raceAt *= 2;
  }

  return {
    settings,
    version: trainer.version,
    model: () => tuning.race?.leader?.model ?? presentModel(),
    state: () => ({ tuning: structuredClone(tuning), trainer: trainer.state() }),
    async step() {
      if (tuning.age === tuning.raceAt)
        tuning.race ??= { parent: { genes: tuning.genes, trainer: trainer.state() }, runner: 0, games: 0 };
      const outcome = await trainer.step(tuning.age++);
      if (tuning.race) tuning.race.games += outcome.games;
      if (tuning.race && tuning.age === tuning.raceAt + raceSteps()) await finishRunner(tuning.race);
      return outcome;
    },
  };
}
