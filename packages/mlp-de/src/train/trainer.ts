import { deriveSeed, type Game, identity } from '@x/core';
import { newCacheKey, type Trainer, type TrainerContext } from '@x/core/internal';
import type { Perceptron } from '../network/perceptron';
import { createGameNetwork } from '../player/network-player';
import type { Classroom, SchoolJobs } from './jobs';
import { encodingOf, type MlpSettings } from './settings';
import { type SavedStage, type Stage, stageFor } from './stages';

/** Pruning comes this far into back-propagation, which leaves the remaining nodes time to recover. */
const PRUNING_POINT = 0.7;
const LAST_RATE_SHARE = 0.05;
const SUCCESS_GAMES = 200;
const NETWORK_SEED = -1;
const [PRUNING_SEED, SUCCESS_SEED] = [-1, -4];

export interface SchoolContext<Teacher> extends TrainerContext<Game> {
  jobs: SchoolJobs<Teacher>;
  teacher: Teacher;
  /** The trainer's present network's score against random play. */
  scoreAgainstRandom(games: number, seed: number): Promise<number>;
}

interface Saved extends SavedStage {
  champion: Perceptron;
}

function average(networks: readonly Perceptron[]): Perceptron {
  const weights = new Float32Array(networks[0].weights.length);
  for (const { weights: part } of networks) {
    for (let index = 0; index < weights.length; index++) weights[index] += part[index] / networks.length;
  }
  return { ...networks[0], weights };
}

/** The paper's order: back-propagation, pruning, and then differential evolution. */
export class MlpTrainer<Teacher> implements Trainer<Perceptron> {
  private readonly classroom: Classroom<Teacher>;
  private champion: Perceptron;
  private readonly stage: Stage;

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
    this.stage = stageFor({ ...context, classroom: this.classroom, settings }, saved ?? {});
  }

  async step(number: number): Promise<{ games: number; stop?: string }> {
    const { backpropSteps, generations, successRate } = this.settings;
    const seed = deriveSeed(this.context.seed, number);
    if (number < backpropSteps) return { games: await this.backPropagate(number, seed) };

    const { champion, games } = await this.stage.advance(this.champion, seed);
    this.champion = champion;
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
    return { champion: this.champion, ...this.stage.state() };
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
}
