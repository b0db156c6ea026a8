import { deriveSeed, type Game, identity, type Optimizer } from '@x/core';
import { newCacheKey, shareOut, type Trainer, type TrainerContext } from '@x/core/internal';
import {
  differentialEvolution,
  type DifferentialEvolutionState,
  resumeDifferentialEvolution,
} from '../differential-evolution';
import type { Perceptron } from '../network/perceptron';
import { createGameNetwork } from '../player/network-player';
import { type Pairing, roundRobin, tournamentPoints } from '../player/round-robin';
import type { Classroom, SchoolJobs } from './jobs';
import { encodingOf, type MlpSettings } from './settings';

/** Pruning comes this far into back-propagation, which leaves the remaining nodes time to recover. */
const PRUNING_POINT = 0.7;
const LAST_RATE_SHARE = 0.05;
const SUCCESS_GAMES = 200;
/** Tournament games differ much in length, so they go out in more and smaller jobs than lessons do. */
const TOURNAMENT_SPLIT = 3;
const NETWORK_SEED = -1;
const [PRUNING_SEED, EVOLUTION_SEED, CHALLENGE_SEED, SUCCESS_SEED] = [-1, -2, -3, -4];

export interface SchoolContext<Teacher> extends TrainerContext<Game> {
  jobs: SchoolJobs<Teacher>;
  teacher: Teacher;
  /** The trainer's present network's score against random play. */
  scoreAgainstRandom(games: number, seed: number): Promise<number>;
}

interface Saved {
  champion: Perceptron;
  evolution?: DifferentialEvolutionState;
}

function average(networks: readonly Perceptron[]): Perceptron {
  const weights = new Float32Array(networks[0].weights.length);
  for (const { weights: part } of networks) {
    for (let index = 0; index < weights.length; index++) weights[index] += part[index] / networks.length;
  }
  return { ...networks[0], weights };
}

/** The paper's order: back-propagation, pruning, and then differential evolution by round robins. */
export class MlpTrainer<Teacher> implements Trainer<Perceptron> {
  private readonly classroom: Classroom<Teacher>;
  private champion: Perceptron;
  private evolution: Optimizer<Float64Array, DifferentialEvolutionState> | undefined;

  constructor(
    private readonly context: SchoolContext<Teacher>,
    private readonly settings: MlpSettings,
    from?: Perceptron,
  ) {
    const { game, seed, teacher } = context;
    const encoding = encodingOf(settings);
    const saved = context.state as Saved | undefined;
    this.classroom = { key: newCacheKey(), encoding, teacher };
    this.champion =
      saved?.champion ??
      from ??
      createGameNetwork(game, encoding, settings.hidden, deriveSeed(seed, NETWORK_SEED));
    this.evolution = saved?.evolution && resumeDifferentialEvolution(saved.evolution);
  }

  async step(number: number): Promise<{ games: number; stop?: string }> {
    const { backpropSteps, generations, successRate } = this.settings;
    const seed = deriveSeed(this.context.seed, number);
    if (number < backpropSteps) return { games: await this.backPropagate(number, seed) };

    const games = await this.evolve(seed);
    if (generations > 0 && number + 1 - backpropSteps >= generations) return { games, stop: 'generations' };
    const succeeded =
      successRate > 0 &&
      (await this.context.scoreAgainstRandom(SUCCESS_GAMES, deriveSeed(seed, SUCCESS_SEED))) >= successRate;
    return { games, stop: succeeded ? 'success rate' : undefined };
  }

  model(): Perceptron {
    return this.champion;
  }

  state(): Saved {
    return { champion: this.champion, evolution: this.evolution?.state() };
  }

  /** Every job learns from the same weights, and their results are averaged. */
  private async backPropagate(number: number, seed: number): Promise<number> {
    const { run } = this.context;
    const { imitateJob, pruneJob } = this.context.jobs;
    const { backpropSteps, pruning, loss, jobs } = this.settings;
    // The first steps are small, so that a slow game gets an agent out of a short run too.
    const examples = Math.min(this.settings.examples, 8 * (number + 1) ** 2);
    if (pruning > 0 && number === Math.floor(PRUNING_POINT * backpropSteps)) {
      const measuring = { examples, rate: 0, loss, seed: deriveSeed(seed, PRUNING_SEED) };
      [this.champion] = await run(
        pruneJob,
        { ...this.classroom, network: this.champion, tolerance: pruning },
        [measuring],
      );
    }
    const rate = this.settings.rate * Math.max(LAST_RATE_SHARE, 1 - number / backpropSteps);
    const lessons = identity(jobs).map((job) => ({ examples, rate, loss, seed: deriveSeed(seed, job) }));
    const results = await run(imitateJob, { ...this.classroom, network: this.champion }, lessons);
    this.champion = average(results.map(({ network }) => network));
    return results.reduce((sum, { games }) => sum + games, 0);
  }

  private async evolve(seed: number): Promise<number> {
    const { population, spread, scale, crossover, selfAdapt, challenge } = this.settings;
    const options = {
      population,
      spread,
      scale,
      crossover,
      selfAdapt,
      relative: true,
      seed: deriveSeed(seed, EVOLUTION_SEED),
    };
    this.evolution ??= differentialEvolution({ ...options, around: this.champion.weights });
    const networkOf = (vector: Float64Array): Perceptron => ({
      ...this.champion,
      weights: new Float32Array(vector),
    });

    const networks = this.evolution.ask().map(networkOf);
    const pairings = roundRobin(networks.length, (pairing) => deriveSeed(seed, pairing));
    this.evolution.tell(tournamentPoints(networks.length, pairings, await this.play(networks, pairings)));

    // One round robin's winner is mostly lucky, so it must prove itself on fresh openings.
    const winner = networkOf(this.evolution.best().candidate);
    const rematch = identity(challenge).map((pair) => ({
      a: 0,
      b: 1,
      seed: deriveSeed(seed, CHALLENGE_SEED, pair),
    }));
    const lead = (await this.play([winner, this.champion], rematch)).reduce((sum, result) => sum + result, 0);
    if (lead >= 2 * Math.sqrt(2 * challenge)) this.champion = winner;
    return 2 * (pairings.length + challenge);
  }

  private async play(networks: Perceptron[], pairings: Pairing[]): Promise<number[]> {
    const { run, jobs } = this.context;
    const shares = shareOut(pairings, TOURNAMENT_SPLIT * this.settings.jobs);
    return (await run(jobs.pairingsJob, { ...this.classroom, networks }, shares)).flat();
  }
}
