import { deriveSeed, type GeneralGame, identity, isDuel, Random } from '@x/core';
import { greedFor, newCacheKey, shareOut, type TrainerContext } from '@x/core/internal';
import type { Genome } from '@x/neat';
import type { NetworkJobs } from './jobs';
import { type Contest, HALL_SIZE, type Run } from './run';
import type { Plan } from './plan';

const HEAT_PAIRS = 3;
const TRIAL_PAIRS = 48;

interface Meeting {
  players: readonly [Genome, Genome];
  seed: number;
}

/** The hall is an even sample of all the run's champions. */
function remember(run: Run, random: Random): void {
  const place = random.below(run.breeder.neat.generations());
  if (run.hall.length < HALL_SIZE) run.hall = [...run.hall, run.champion];
  else if (place < HALL_SIZE) run.hall = [...run.hall.toSpliced(place, 1), run.champion];
}

/**
 * In the heats each network meets its twin, which differs from it twice as much as from their parent, and the loser
 * drops out. The winners then all meet the same old champions on the same openings.
 */
export function race(
  { game, run: runJobs }: TrainerContext<GeneralGame>,
  { networkBoutsJob }: NetworkJobs,
  { encoding, settings, opponents }: Plan,
): Contest {
  const venue = { key: newCacheKey(), encoding };
  const terms = { noise: settings.noise, greed: isDuel(game) ? greedFor(game) : 0 };
  const gamesInPair = Math.max(2, game.sides.length);

  async function play(meetings: readonly Meeting[], pairs: number): Promise<number[]> {
    const items = shareOut(meetings, settings.jobs).map((share) => {
      const networks = [...new Set(share.flatMap(({ players }) => players))];
      const bouts = share.map(({ players, seed }) => {
        const [a, b] = players.map((player) => networks.indexOf(player));
        return { ...terms, a, b, pairs, seed };
      });
      return { networks, bouts };
    });
    return (await runJobs(networkBoutsJob, venue, items)).flat();
  }

  /** Each player's mean lead. */
  async function against(
    players: readonly Genome[],
    rivals: readonly Genome[],
    pairs: number,
    seed: number,
  ): Promise<number[]> {
    const meetings = players.flatMap((player) =>
      rivals.map((rival, index): Meeting => ({ players: [player, rival], seed: deriveSeed(seed, index) })),
    );
    const leads = await play(meetings, pairs);
    return players.map(
      (_, player) =>
        rivals.reduce((sum, _, rival) => sum + leads[player * rivals.length + rival], 0) / rivals.length,
    );
  }

  return {
    async compare(champions, seed) {
      const pairs = Math.ceil(TRIAL_PAIRS / champions.length);
      const leads = await against(champions, champions, pairs, seed);
      return {
        games: gamesInPair * pairs * champions.length ** 2,
        scores: leads.map((lead) => (1 + lead) / 2),
      };
    },
    async advance(run, seed) {
      const random = new Random(seed);
      const batch = run.breeder.ask();
      const heats = identity(batch.length >> 1).map((heat): Meeting => ({
        players: [batch[2 * heat], batch[2 * heat + 1]],
        seed: deriveSeed(seed, 0, heat),
      }));
      const leads = await play(heats, HEAT_PAIRS);
      // An odd one out goes through with no heat.
      const winners = identity(Math.ceil(batch.length / 2)).map((heat) => 2 * heat + Number(leads[heat] < 0));
      const rivals = identity(opponents).map(() => run.hall[random.below(run.hall.length)] ?? run.champion);
      const finals = await against(
        winners.map((index) => batch[index]),
        rivals,
        1,
        deriveSeed(seed, 1),
      );

      // Losers score up to a half, and winners from there. A lone seat's leads are in the game's own units.
      const widest = Math.max(1, ...[...leads, ...finals].map(Math.abs));
      const scores = batch.map((_, index) => (1 - Math.abs(leads[index >> 1] ?? 0) / widest) / 2);
      winners.forEach((index, heat) => {
        const lead =
          (HEAT_PAIRS * Math.abs(leads[heat] ?? 0) + opponents * finals[heat]) / (HEAT_PAIRS + opponents);
        scores[index] = (3 + lead / widest) / 4;
      });
      run.breeder.tell(scores);
      run.champion = run.breeder.best().candidate;
      remember(run, random);
      return { games: gamesInPair * (HEAT_PAIRS * heats.length + opponents * winners.length) };
    },
  };
}
