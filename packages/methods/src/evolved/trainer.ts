import { deriveSeed, within } from '@x/core';
import { type AnyGame, formatSpec } from '@x/core/internal';
import { type BlueprintsState, resumeBlueprints, shapeOf, transfer, withBlueprints } from '@x/cppn';
import { createNeat, type Genome } from '@x/neat';
import type { Trainer, TrainingContext } from '../method/method';
import type { Contest, Run } from './contest';
import { type Population, readSources, shelve, type TrialResult } from './library';
import type { MethodName } from './loader';
import type { Plan } from './settings';

const [NEAT_SEED, BLUEPRINT_SEED, TRIAL_SEED] = [-1, -2, -3];
const PARTS_FROM_A_TASK = 5;

interface Saved extends Omit<Run, 'breeder'> {
  breeder: BlueprintsState;
  /** Null while the choice among sources is still to be made. */
  trial: TrialResult[] | null;
}

/** A step is a generation. If there are several sources to start from, the first step also chooses among them. */
export function evolvedTrainer(
  method: MethodName,
  { game, seed, from, state }: TrainingContext<AnyGame>,
  { settings, encoding, tuning }: Plan,
  contest: Contest,
): Trainer & { champion(): Genome } {
  const shape = shapeOf(game, encoding);
  const sources = from ? readSources(method, from) : [];
  const isSameTask = sources.at(-1)?.game === formatSpec(game) && !from?.population?.isPooled;
  const library = shelve(isSameTask ? sources.slice(0, -1) : sources);
  const moved = sources.map((source) =>
    within(`the networks of ${source.game} cannot move`, () =>
      transfer(source.genomes.slice(0, settings.keep), source.shape, shape),
    ),
  );

  function startRun(founders?: Genome[]): Run {
    const sizes = { inputs: shape.inputs.length, outputs: shape.outputs.length };
    const neat = createNeat({ ...tuning, ...sizes, seed: deriveSeed(seed, NEAT_SEED), from: founders });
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
    settings,
    async step(number) {
      const trialGames = trial ? 0 : await chooseSource();
      const { games, stop } = await contest.advance(run, deriveSeed(seed, number));
      return { games: trialGames + games, stop };
    },
    champion: () => run.champion,
    model: () => ({
      radius: encoding.radius,
      symmetry: encoding.symmetry,
      lines: encoding.lines,
      shape,
      genome: run.champion,
    }),
    population: () =>
      ({ members: run.breeder.neat.ranking(), library, trial: trial ?? [] }) satisfies Population,
    state: (): Saved => ({ breeder: run.breeder.state(), champion: run.champion, hall: run.hall, trial }),
  };
}
