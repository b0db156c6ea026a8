import { deriveSeed, InputError, lookUp } from '@x/core';
import { type AgentFile, checkFitsGame, describeGame, FORMAT, VERSION } from '../agents/agent-file';
import { METHODS } from '../methods';
import type { Method, Trainer } from '../methods/method';
import type { Workbench } from '../workbench';
import { type BaselineScore, testAgent } from './baselines';

/** Seeds below these are derived for tests, and never for a step of training. */
export const [CURVE_SEED, BASELINE_SEED] = [-101, -102];

export interface Recipe {
  method: string;
  settings: object;
  seed: number;
  from?: AgentFile;
}

export interface CurvePoint extends Pick<BaselineScore, 'opponent' | 'score' | 'interval'> {
  steps: number;
  games: number;
  seconds: number;
}

/** A trainer with its counters. Only the time spent in steps counts, so tests take nothing from the budget. */
export class TrainingLoop {
  steps = 0;
  games = 0;
  seconds = 0;
  readonly method: Method;
  private trainer!: Trainer;
  private readonly earlierSteps: number;

  private constructor(
    private readonly bench: Workbench,
    private readonly recipe: Recipe,
  ) {
    const { from, method } = recipe;
    this.method = lookUp('method', method, METHODS);
    this.earlierSteps = from ? from.earlierSteps + from.steps : 0;
    if (from && from.method !== method)
      throw new InputError(`${method} cannot carry on from an agent of ${from.method}`);
    if (from) checkFitsGame(from, bench.game);
  }

  static async start(bench: Workbench, recipe: Recipe): Promise<TrainingLoop> {
    const loop = new TrainingLoop(bench, recipe);
    loop.trainer = await loop.method.start({
      ...bench,
      seed: recipe.seed,
      from: recipe.from,
      settings: { ...recipe.from?.settings, ...recipe.settings },
      scoreAgainstRandom: async (games, seed) => (await loop.test('random', games, seed)).score,
    });
    return loop;
  }

  /** Returns the method's reason to stop, if it has one. */
  async step(): Promise<string | undefined> {
    const started = performance.now();
    const { games, stop } = await this.trainer.step(this.earlierSteps + this.steps);
    this.steps++;
    this.games += games;
    this.seconds += (performance.now() - started) / 1000;
    return stop;
  }

  agentFile(): AgentFile {
    const { method, seed } = this.recipe;
    const { steps, earlierSteps, trainer } = this;
    return {
      format: FORMAT,
      version: VERSION,
      game: describeGame(this.bench.game),
      method,
      settings: trainer.settings,
      seed,
      steps,
      earlierSteps,
      model: trainer.model(),
    };
  }

  test(opponent: string, games: number, seed: number, seconds?: number): Promise<BaselineScore> {
    return testAgent(this.bench, this.agentFile(), {
      opponent,
      budget: this.method.bareBudget,
      games,
      seed,
      seconds,
    });
  }

  /** The curve only watches: nothing is chosen by it. */
  async curvePoint(opponent: string, testGames: number, maxSeconds?: number): Promise<CurvePoint> {
    const { score, interval } = await this.test(
      opponent,
      testGames,
      deriveSeed(this.recipe.seed, CURVE_SEED),
      maxSeconds,
    );
    return { steps: this.steps, games: this.games, seconds: this.seconds, opponent, score, interval };
  }
}
