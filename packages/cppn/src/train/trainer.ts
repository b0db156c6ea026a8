import { deriveSeed, within } from '@x/core';
import { type AnyGame, formatSpec, type Trainer, type TrainerContext } from '@x/core/internal';
import { createNeat, type Genome, type ScoredGenome } from '@x/neat';
import { type BlueprintsState, resumeBlueprints, withBlueprints } from '../blueprints';
import { shapeOf } from '../players/encoding';
import { transfer } from '../transfer';
import type { Contest, Run } from './run';
import { tunedFounders } from './founders';
import { shelve, type Source, type SourceScore } from './library';
import type { Plan } from './plan';

const [NEAT_SEED, BLUEPRINT_SEED, TRIAL_SEED] = [-1, -2, -3];
const PARTS_FROM_A_TASK = 5;

interface Saved extends Omit<Run, 'breeder'> {
  breeder: BlueprintsState;
  /** Null while the choice among sources is still to be made. */
  trial: SourceScore[] | null;
}

/** Populations to start from. With `isPooled` the run chooses among them even if the last is of this very game. */
export interface Inheritance {
  sources: readonly Source[];
  isPooled?: boolean;
}

/** What a run has bred so far. */
export interface Brood {
  champion: Genome;
  /** The last generation, best first. */
  members: readonly ScoredGenome[];
  /** The earlier tasks of a chain, oldest first. */
  library: Source[];
  /** How each source did, if the run began by choosing among several. */
  trial: SourceScore[];
}

/** A step is a generation. If there are several sources to start from, the first step also chooses among them. */
export function evolvedTrainer(
  { game, seed, state }: Omit<TrainerContext<AnyGame>, 'run'>,
  { settings, encoding, tuning }: Plan,
  contest: Contest,
  { sources, isPooled }: Inheritance,
): Trainer<Brood> {
  const shape = shapeOf(game, encoding);

  const isSameTask = sources.at(-1)?.game === formatSpec(game) && !isPooled;
  const library = shelve(isSameTask ? sources.slice(0, -1) : sources);
  const moved = sources.map((source) =>
    within(`the networks of ${source.game} cannot move`, () =>
      transfer(source.genomes.slice(0, settings.keep), source.shape, shape),
    ),
  );

  function startRun(founders?: Genome[]): Run {
    const sizes = { inputs: shape.inputs.length, outputs: shape.outputs.length };
    const from =
      tuning.noisy && settings.start === 'auto' ? tunedFounders(game, encoding, founders) : founders;
    const neat = createNeat({ ...tuning, ...sizes, seed: deriveSeed(seed, NEAT_SEED), from });
    const parts =
      settings.blueprints > 0 ? moved.flatMap((genomes) => genomes.slice(0, PARTS_FROM_A_TASK)) : [];
    const breeder = withBlueprints(neat, {
      count: settings.blueprints,
      seed: deriveSeed(seed, BLUEPRINT_SEED),
      library: parts,
    });
    return { breeder, champion: neat.ask()[0], hall: [] };
  }

  const saved = state as Saved | undefined;
  const hasChoice = sources.length > 1 && settings.trial > 0 && !isSameTask;
  let trial = saved ? saved.trial : hasChoice ? null : [];
  let run = saved
    ? { breeder: resumeBlueprints(saved.breeder), champion: saved.champion, hall: saved.hall }
    : startRun(moved.at(-1));

  /** The winner carries on from where its trial left it. A tie goes to the latest source. */
  async function chooseSource(): Promise<number> {
    const runs = moved.map((genomes) => startRun(genomes));
    let played = 0;
    for (const candidate of runs) {
      for (let generation = 0; generation < settings.trial; generation++)
        played += (await contest.advance(candidate, deriveSeed(seed, TRIAL_SEED, generation))).games;
    }
    const { games, scores } = await contest.compare(
      runs.map(({ champion }) => champion),
      deriveSeed(seed, TRIAL_SEED),
    );
    run = runs[scores.lastIndexOf(Math.max(...scores))];
    trial = sources.map((source, index) => ({ game: source.game, score: scores[index] }));
    return played + games;
  }

  return {
    async step(number) {
      const trialGames = trial ? 0 : await chooseSource();
      const { games, stop } = await contest.advance(run, deriveSeed(seed, number));
      return { games: trialGames + games, stop };
    },
    model: () => ({
      champion: run.champion,
      members: run.breeder.neat.ranking(),
      library,
      trial: trial ?? [],
    }),
    state: (): Saved => ({ breeder: run.breeder.state(), champion: run.champion, hall: run.hall, trial }),
  };
}
