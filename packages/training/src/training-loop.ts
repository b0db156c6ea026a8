import type { ScoreResult } from '@x/arena';
import { InputError, lookUp } from '@x/core';
import { type AnyGame, readAs } from '@x/core/internal';
import { runMatch, runScore } from '@x/matches/internal';
import {
  type AgentFile,
  fitGame,
  headOf,
  type FileTrainer,
  jobsOn,
  type Method,
  METHODS,
  OWN,
  referToBuiltIn,
  type TrainingContext,
} from '@x/methods/internal';
import type { Estimate } from '@x/reports/internal';
import type { Runner } from '@x/runner';
import type { TestMatch } from './baselines';

/** Seeds below these are derived for tests, and never for a step of training. */
export const [CURVE_SEED, BASELINE_SEED] = [-101, -102];

export interface Recipe {
  method: string;
  settings: object;
  seed: number;
  from?: AgentFile;
  /** The first release planned this run, so it keeps that release's defaults. */
  isFirstRelease?: boolean;
  tune?: TrainingContext['tune'];
}

export interface Effort {
  steps: number;
  games: number;
  seconds: number;
}

export interface LoopState extends Effort {
  trainer: unknown;
  /** Of a user's game. A state of version 1 has none. */
  reading?: object;
  /** Absent from a run that goes by the first release's defaults. */
  defaults?: 2;
}

export interface CurvePoint extends Effort, Estimate {
  /** Empty in a game for one player. */
  opponent: string;
}

/** A run goes on by the reading that it began with, and so does a run from an agent of the same game. */
function readingFor(game: AnyGame, { from }: Recipe, state?: LoopState): object | null | undefined {
  if (state) return state.reading ?? null;
  return from?.game.name === game.name ? (from.game.reading ?? null) : game.reading?.current();
}

/** A trainer with its counters. Only the time spent in steps counts, so tests take nothing from the budget. */
export class TrainingLoop implements Effort {
  steps = 0;
  games = 0;
  seconds = 0;
  readonly method: Method;
  private trainer!: FileTrainer;
  private readonly earlierSteps: number;
  private isFirstRelease = false;

  private constructor(
    readonly game: AnyGame,
    readonly runner: Runner,
    private readonly recipe: Recipe,
  ) {
    const { from, method } = recipe;
    if (from?.method === OWN)
      throw new InputError(
        'a method of your own made that agent, so only a method of your own can start from it',
      );
    this.method = lookUp('method', method, METHODS);
    this.method.admit?.(game);
    if (recipe.tune && !this.method.tunes)
      throw new InputError(
        `--tune chooses the tuples and settings of feature-td; ${method} has none to tune`,
      );
    this.earlierSteps = from ? from.earlierSteps + from.steps : 0;
    if (!from || this.method.transfers) return;
    if (from.method !== method)
      throw new InputError(`${method} cannot carry on from an agent of ${from.method}`);
    fitGame(from, game, this.method.loader.crosses?.(from));
  }

  /** With a state, it carries on exactly as the loop that gave it would have. */
  static async start(
    given: AnyGame,
    runner: Runner,
    recipe: Recipe,
    state?: LoopState,
  ): Promise<TrainingLoop> {
    const game = readAs(given, readingFor(given, recipe, state));
    const loop = new TrainingLoop(game, runner, recipe);
    const { from, method, seed } = recipe;
    loop.isFirstRelease = state ? !state.defaults : Boolean(recipe.isFirstRelease);
    const settings = { ...(from?.method === method && from.settings), ...recipe.settings };
    const context = {
      workers: runner.workers,
      seed,
      from,
      tune: recipe.tune,
      isFirstRelease: loop.isFirstRelease,
      state: state?.trainer,
      outplays: loop.outplays.bind(loop),
      settings: { ...(loop.isFirstRelease && loop.method.firstDefaults?.(game, settings)), ...settings },
      async scoreAgainstRandom(games: number, testSeed: number): Promise<number> {
        const opponent = referToBuiltIn(game, 'random');
        return (await loop.test({ opponent, games, seed: testSeed })).score;
      },
    };
    loop.trainer = await loop.method.start({ ...context, game, run: jobsOn(runner, method, game) });
    if (state) [loop.steps, loop.games, loop.seconds] = [state.steps, state.games, state.seconds];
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

  /** With every setting filled in, so that it means the same whatever the defaults become. */
  fullRecipe(): Recipe {
    return { ...this.recipe, settings: this.trainer.settings };
  }

  effort(): Effort {
    return { steps: this.steps, games: this.games, seconds: this.seconds };
  }

  state(): LoopState {
    const reading = this.game.reading?.current();
    return {
      ...this.effort(),
      trainer: this.trainer.state(),
      ...(reading && { reading }),
      ...(!this.isFirstRelease && { defaults: 2 }),
    };
  }

  agentFile(model = this.trainer.model()): AgentFile {
    const { method, seed } = this.recipe;
    const { steps, earlierSteps, trainer } = this;
    return {
      ...headOf(this.game),
      ...(trainer.version && { version: trainer.version }),
      method,
      settings: trainer.settings,
      seed,
      steps,
      earlierSteps,
      model,
    };
  }

  private async outplays(
    ...[model, rival, wanted, seed, lead = 0]: Parameters<TrainingContext['outplays']>
  ): Promise<boolean> {
    const { game, runner, method } = this;
    const agents = [model, rival].map((one) => ({
      name: 'agent',
      settings: method.bareBudget,
      file: this.agentFile(one),
    }));
    const seats = game.sides.length;
    const terms = { games: seats * Math.ceil(wanted / seats), seed };
    if (seats > 1) return (await runMatch(game, runner, agents, terms)).score > 1 / seats + lead;
    const { score } = await runScore(game, runner, agents[1], terms);
    return (await runScore(game, runner, agents[0], terms)).score > score + lead * Math.abs(score);
  }

  /** What `population.json` holds, if the method evolves one. */
  populationFile(): AgentFile | undefined {
    const population = this.trainer.population?.();
    return population && { ...this.agentFile(), population };
  }

  /** Only watches: nothing is chosen by it. A game for one player has no opponent, and gives the game's own score. */
  async test({ opponent, budget = this.method.bareBudget, ...terms }: Partial<TestMatch> = {}): Promise<
    Estimate & { cutShort?: number; atPlyLimit?: number }
  > {
    const { game, runner } = this;
    const exact = this.trainer.score?.();
    if (exact !== undefined) return { score: exact, interval: [exact, exact] };
    const agent = { name: 'agent', settings: budget, file: this.agentFile() };
    const { score, interval, cutShort, atPlyLimit }: ScoreResult & { atPlyLimit?: number } = await (opponent
      ? runMatch(game, runner, [agent, opponent], terms)
      : runScore(game, runner, agent, { ...terms, ...(game.starts && { games: undefined }) }));
    return { score, interval, ...(cutShort && { cutShort }), ...(atPlyLimit && { atPlyLimit }) };
  }
}
