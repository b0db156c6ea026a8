// The two ways in which differential evolution can follow back-propagation.
import { deriveSeed, type Game, identity, Random } from '@x/core';
import { greedFor, newCacheKey, shareOut, type TrainerContext } from '@x/core/internal';
import {
  differentialEvolution,
  type DifferentialEvolutionState,
  resumeDifferentialEvolution,
} from '../differential-evolution';
import type { Perceptron } from '../network/perceptron';
import { type Pairing, roundRobin, tournamentPoints } from '../player/round-robin';
import { directionsOf, movedAlong } from './directions';
import type { Classroom, SchoolJobs } from './jobs';
import type { MlpSettings } from './settings';
import { drawOffsets, startSteering, steer, type Steering, trialsAt } from './steering';
import { stridesOf } from './strides';

/** Tournament games differ much in length, so they go out in more and smaller jobs than lessons do. */
const TOURNAMENT_SPLIT = 3;
const [EVOLUTION_SEED, CHALLENGE_SEED] = [-2, -3];
const NOISE = 0.03;
/** Pairs of games between two opposite trials, and of each against the network that evolution started from. */
const [TWIN_PAIRS, START_PAIRS] = [2, 1];

export interface StageContext<Teacher> extends TrainerContext<Game> {
  jobs: SchoolJobs<Teacher>;
  classroom: Classroom<Teacher>;
  settings: MlpSettings;
}

export interface SavedStage {
  evolution?: DifferentialEvolutionState;
  steered?: { start: Perceptron; steering: Steering };
}

export interface Stage {
  /** Plays a generation. */
  advance(champion: Perceptron, seed: number): Promise<{ champion: Perceptron; games: number }>;
  state(): SavedStage;
}

/** The paper's: every weight evolves, by round robins. */
function allWeights<Teacher>(
  { run, jobs, classroom, settings }: StageContext<Teacher>,
  saved: SavedStage,
): Stage {
  const { population, spread, scale, crossover, selfAdapt, challenge } = settings;
  let evolution = saved.evolution && resumeDifferentialEvolution(saved.evolution);
  async function play(networks: Perceptron[], pairings: Pairing[]): Promise<number[]> {
    const shares = shareOut(pairings, TOURNAMENT_SPLIT * settings.jobs);
    return (await run(jobs.pairingsJob, { ...classroom, networks }, shares)).flat();
  }
  return {
    state: () => ({ evolution: evolution?.state() }),
    async advance(champion, seed) {
      evolution ??= differentialEvolution({
        ...{ population, spread, scale, crossover, selfAdapt },
        relative: true,
        seed: deriveSeed(seed, EVOLUTION_SEED),
        around: champion.weights,
      });
      const networkOf = (vector: Float64Array): Perceptron => ({
        ...champion,
        weights: new Float32Array(vector),
      });
      const networks = evolution.ask().map(networkOf);
      const pairings = roundRobin(networks.length, (pairing) => deriveSeed(seed, pairing));
      evolution.tell(tournamentPoints(networks.length, pairings, await play(networks, pairings)));

      // One round robin's winner is mostly lucky, so it must prove itself on fresh openings.
      const winner = networkOf(evolution.best().candidate);
      const rematch = identity(challenge).map((pair) => ({
        a: 0,
        b: 1,
        seed: deriveSeed(seed, CHALLENGE_SEED, pair),
      }));
      const lead = (await play([winner, champion], rematch)).reduce((sum, result) => sum + result, 0);
      const isClear = lead >= 2 * Math.sqrt(2 * challenge);
      return { champion: isClear ? winner : champion, games: 2 * (pairings.length + challenge) };
    },
  };
}

/** Opposite trials meet each other, and on the same openings the first network, so that they do not go round in circles. */
function fewDirections<Teacher>(
  { game, run, jobs, classroom, settings }: StageContext<Teacher>,
  saved: SavedStage,
): Stage {
  const { encoding } = classroom;
  const [key, greed] = [newCacheKey(), greedFor(game)];
  let { steered } = saved;
  let directions = steered && directionsOf(game, encoding, steered.start);
  return {
    state: () => ({ steered }),
    async advance(champion, seed) {
      directions ??= directionsOf(game, encoding, champion);
      steered ??= {
        start: champion,
        steering: startSteering(stridesOf(game, encoding, champion, directions), settings.population),
      };
      const { start, steering } = steered;
      const offsets = drawOffsets(steering, settings, new Random(seed));
      const items = shareOut(identity(offsets.length), settings.jobs).map((share) => ({
        // With no steps, the first is the network as it was.
        points: [[], ...share.flatMap((member) => trialsAt(steering, offsets[member]))],
        bouts: share.flatMap((member, place) => {
          const [plus, minus] = [1 + 2 * place, 2 + 2 * place];
          const terms = { noise: NOISE, greed, pairs: START_PAIRS, seed: deriveSeed(seed, member, 0) };
          return [
            { ...terms, a: plus, b: minus, pairs: TWIN_PAIRS, seed: deriveSeed(seed, member, 1) },
            { ...terms, a: plus, b: 0 },
            { ...terms, a: 0, b: minus },
          ];
        }),
      }));
      const results = (await run(jobs.boutsJob, { key, encoding, start }, items)).flat();
      const leads = offsets.map(
        (_, member) =>
          TWIN_PAIRS * results[3 * member] +
          START_PAIRS * (results[3 * member + 1] + results[3 * member + 2]),
      );
      steered = { start, steering: steer(steering, offsets, leads) };
      return {
        champion: movedAlong(start, directions, steered.steering.mean),
        games: 2 * (TWIN_PAIRS + 2 * START_PAIRS) * offsets.length,
      };
    },
  };
}

export const stageFor = <Teacher>(context: StageContext<Teacher>, saved: SavedStage): Stage =>
  (context.settings.evolves === 'weights' ? allWeights : fewDirections)(context, saved);
