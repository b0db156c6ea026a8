import { deriveSeed, type GeneralGame, identity, Random, type SoloGame } from '@x/core';
import { jobsInPlace, newCacheKey, shareOut, type TrainerContext } from '@x/core/internal';
import type { Genome } from '@x/neat';
import { listsStarts } from '../players/pieces';
import type { NetworkJobs } from './jobs';
import { race } from './race';
import { type Contest, HALL_SIZE, type Run } from './run';
import type { Plan } from './plan';

const FINALISTS = 3;
const FINAL_OPENINGS = 6;

function soloContest(
  { game, run: runJobs }: TrainerContext<SoloGame>,
  { networkSoloJob }: NetworkJobs,
  { encoding, settings }: Plan,
): Contest {
  const venue = { key: newCacheKey(), encoding };
  const starts = game.starts().length;
  // A pattern is scored in less time than its network takes to reach another thread.
  const scorer = encoding.form === 'patterns' && 'patternKernel' in game ? jobsInPlace(game) : runJobs;
  const compare: Contest['compare'] = async (genomes) => ({
    games: starts * genomes.length,
    scores: (await scorer(networkSoloJob, venue, shareOut(genomes, settings.jobs))).flat(),
  });
  return {
    compare,
    async advance(run, seed) {
      const { games, scores } = await compare(run.breeder.ask(), seed);
      run.breeder.tell(scores);
      const { candidate, fitness } = run.breeder.best();
      run.champion = candidate;
      return { games, stop: fitness >= 1 ? 'perfect' : undefined };
    },
  };
}

/** The champion, and then by turns an old champion, so that nothing is forgotten, and a species' best. */
function chooseOpponents({ breeder, champion, hall }: Run, count: number, random: Random): Genome[] {
  const ranking = breeder.neat.ranking();
  const leaders = ranking.filter(
    ({ species }, place) => ranking.findIndex((other) => other.species === species) === place,
  );
  const rivals = leaders.length > 0 ? leaders.map(({ genome }) => genome) : breeder.ask();
  return identity(count).map((index) => {
    const pool = index === 0 ? [champion] : index % 2 === 1 && hall.length > 0 ? hall : rivals;
    return pool[random.below(pool.length)];
  });
}

function coevolution(
  { game, run: runJobs }: TrainerContext<GeneralGame>,
  { networkGamesJob }: NetworkJobs,
  { encoding, settings, opponents: count }: Plan,
): Contest {
  const venue = { key: newCacheKey(), encoding };
  async function play(
    players: readonly Genome[],
    opponents: readonly Genome[],
    openings: number,
    seed: number,
  ): ReturnType<Contest['compare']> {
    const fixtures = { opponents, openings, seed, noise: settings.noise };
    const scores = await runJobs(networkGamesJob, { ...venue, fixtures }, shareOut(players, settings.jobs));
    return { scores: scores.flat(), games: game.sides.length * openings * opponents.length * players.length };
  }
  return {
    compare: (champions, seed) =>
      play(champions, champions, Math.ceil((FINAL_OPENINGS * count) / champions.length), seed),
    async advance(run, seed) {
      const random = new Random(seed);
      const batch = run.breeder.ask();
      const opponents = chooseOpponents(run, count, random);
      const heats = await play(batch, opponents, 1, deriveSeed(seed, 0));
      run.breeder.tell(heats.scores);

      // The top score of a generation is partly luck, so the leaders and the champion play again, on fresh openings.
      const leaders = identity(batch.length).sort((a, b) => heats.scores[b] - heats.scores[a]);
      const finalists = [run.champion, ...leaders.slice(0, FINALISTS).map((index) => batch[index])];
      const final = await play(finalists, opponents, FINAL_OPENINGS, deriveSeed(seed, 1));
      const winner = final.scores.indexOf(Math.max(...final.scores));
      run.champion = finalists[winner];
      if (winner > 0) {
        const isFull = run.hall.length >= HALL_SIZE;
        run.hall = [...(isFull ? run.hall.toSpliced(random.below(HALL_SIZE), 1) : run.hall), run.champion];
      }
      return { games: heats.games + final.games };
    },
  };
}

/** Networks are scored exactly where a game lists its starts, and otherwise by rounds of games. */
export const contestFor = (context: TrainerContext<GeneralGame>, jobs: NetworkJobs, plan: Plan): Contest =>
  listsStarts(context.game)
    ? soloContest(context as unknown as TrainerContext<SoloGame>, jobs, plan)
    : (plan.tuning.noisy ? race : coevolution)(context, jobs, plan);
