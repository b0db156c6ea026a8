import { join } from 'node:path';
import { deriveSeed } from '@x/core';
import { type AnyGame, freshlyRead, isSolo, warningsOf } from '@x/core/internal';
import {
  type AgentFile,
  agentFor,
  type AgentReference,
  defaultMethod,
  describeGame,
  fitGame,
  METHODS,
} from '@x/methods/internal';
import { referTo } from '@x/methods/internal/node';
import type { Runner } from '@x/runner';
import { referenceTo } from '@x/workbench/internal';
import {
  type GameSource,
  hasFingerprint,
  RUN,
  type RunOptions,
  type RunStore,
  withGame,
  withStore,
  writeOutput,
} from '@x/workbench/internal/node';
import { affordable, baselineMatches, type BaselineScore, testAgent, verdicts } from './baselines';
import type { TrainOptions, TrainResult } from './train';
import {
  BASELINE_SEED,
  CURVE_SEED,
  type CurvePoint,
  type LoopState,
  type Recipe,
  TrainingLoop,
} from './training-loop';
import { writeTrainingReport } from './training-report';

const CURVE_GAMES = 200;
const CHECKPOINT_MS = 4000;
/** Ctrl-C may cut off a step that is longer than this, so each such step is saved. */
const LONG_STEP_SECONDS = 0.4;
/** Large tables are slow to save, so training then gets this many times as long. */
const [QUICK_SAVE_MS, TRAINING_PER_SAVE] = [40, 30];

/** All that there is to a run of `train`. A new run has only what it was asked for. */
export interface TrainingCheckpoint {
  command: 'train';
  recipe: Omit<Recipe, 'method'> & Partial<Recipe>;
  /** `seconds` counts only without `steps`. */
  plan: { steps?: number; seconds: number; tests: boolean; testEvery?: number; testAgainst: string };
  curve: CurvePoint[];
  /** `spec` is missing if the game was given as an object. */
  game?: AgentFile['game'] & { spec?: string; fingerprint?: string };
  opponent?: AgentReference;
  loop?: LoopState;
  stopped?: string;
  baselines?: BaselineScore[];
}

type Options = RunOptions & Pick<TrainOptions, 'onProgress'> & { out?: string | true | RunStore };

class TrainingRun {
  private savedAt = 0;
  private savingMs = 0;
  private hasNotedCuts = false;

  constructor(
    private readonly loop: TrainingLoop,
    private readonly state: TrainingCheckpoint,
    private readonly store: RunStore,
    private readonly options: Options,
  ) {}

  async save(): Promise<void> {
    const started = performance.now();
    if (this.store.folder) await this.store.save(RUN, { ...this.state, loop: this.loop.state() });
    this.savedAt = performance.now();
    this.savingMs = this.savedAt - started;
  }

  /** Whatever is due follows from the state alone, so that a resumed run does what an unbroken one would. */
  async runSteps(): Promise<void> {
    const { loop, state } = this;
    const { signal, onProgress } = this.options;
    const { steps, seconds } = state.plan;
    const done = (): number => Math.min(1, steps === undefined ? loop.seconds / seconds : loop.steps / steps);
    for (;;) {
      await this.unlessDropped(this.extendCurve());
      // A first step of slow rules takes a while.
      if (loop.steps > 0 || loop.game.reading)
        onProgress?.({ phase: 'training', done: done(), games: loop.games, latest: state.curve.at(-1) });
      if (state.stopped || (signal?.aborted && loop.steps > 0)) break;
      const before = loop.seconds;
      const step = await this.unlessDropped(loop.step());
      // Half a step is no state to carry on from, so the last checkpoint stands.
      if (!step) return loop.steps > 0 ? undefined : signal?.throwIfAborted();
      state.stopped = step.value ?? (done() >= 1 ? 'budget' : undefined);
      const isLong = loop.seconds - before > LONG_STEP_SECONDS;
      const waited = performance.now() - this.savedAt;
      const isAffordable = this.savingMs < QUICK_SAVE_MS || waited > TRAINING_PER_SAVE * this.savingMs;
      if ((isLong || waited > CHECKPOINT_MS) && isAffordable) await this.save();
    }
    await this.save();
  }

  /** Nothing, if the signal made the runner drop the work's jobs. */
  private async unlessDropped<Value>(work: Promise<Value>): Promise<{ value: Value } | undefined> {
    const { signal } = this.options;
    try {
      return { value: await work };
    } catch (error) {
      if (signal?.aborted && error === signal.reason) return undefined;
      throw error;
    }
  }

  private async extendCurve(): Promise<void> {
    const { loop } = this;
    const { plan, curve, opponent, recipe, stopped } = this.state;
    const last = curve.at(-1) ?? { steps: 0, games: 0 };
    const isDue = plan.testEvery
      ? Math.floor(loop.games / plan.testEvery) > Math.floor(last.games / plan.testEvery)
      : loop.steps >= 2 * last.steps;
    if (!plan.tests || loop.steps === last.steps || !(isDue || stopped) || this.options.signal?.aborted)
      return;
    // A run of so many seconds keeps its tests short too. A run of so many steps repeats exactly.
    const seconds = plan.steps ? undefined : Math.max(0.1, plan.seconds / 100);
    const match = {
      opponent,
      games: CURVE_GAMES,
      seed: deriveSeed(recipe.seed, CURVE_SEED),
      seconds,
    };
    const { cutShort, atPlyLimit, ...estimate } = await loop.test(match);
    if (cutShort && !this.hasNotedCuts)
      this.options.onNote?.(
        `Test games are cut short at ${loop.game.plyLimit} moves, and have no score; raise the game's maxPlies.`,
      );
    if (atPlyLimit && loop.game.reading && !this.hasNotedCuts)
      this.options.onNote?.(
        `${atPlyLimit} test games reached the limit of ${loop.game.plyLimit} moves, and count as drawn. \`maxPlies\` sets it.`,
      );
    this.hasNotedCuts ||= Boolean(cutShort ?? atPlyLimit);
    curve.push({ ...loop.effort(), opponent: opponent ? plan.testAgainst : '', ...estimate });
  }

  async playBaselines(agent: AgentFile): Promise<BaselineScore[]> {
    const { loop, state } = this;
    const { signal, onProgress } = this.options;
    const { game, runner } = loop;
    if (state.baselines || !state.plan.tests || isSolo(game)) return state.baselines ?? [];

    const matches = baselineMatches(game, loop.method.bareBudget);
    const scores: BaselineScore[] = [];
    for (const match of matches) {
      if (signal?.aborted) break;
      onProgress?.({ phase: 'baselines', done: scores.length / matches.length, games: loop.games });
      const repeats = state.plan.steps !== undefined && match.budget.ms === undefined;
      const playing = testAgent(game, runner, agent, {
        ...match,
        opponent: await referTo(game, match.opponent),
        seed: deriveSeed(state.recipe.seed, BASELINE_SEED),
        seconds: repeats ? undefined : Math.max(0.5, Math.min(30, loop.seconds / 10)),
        signal,
      });
      const result = await this.unlessDropped(playing);
      if (result) scores.push({ ...match, ...result.value });
    }
    if (signal?.aborted) return scores;
    state.baselines = scores;
    await this.save();
    return scores;
  }

  async writeAgent(): Promise<void> {
    const { folder } = this.store;
    if (!folder) return;
    for (const [name, file] of [
      ['agent.json', this.loop.agentFile()],
      ['population.json', this.loop.populationFile()],
    ] as const)
      if (file) await writeOutput(join(folder, name), `${JSON.stringify(file)}\n`);
  }
}

/** Throws on bad input, before there is a folder. */
async function prepare(
  given: AnyGame,
  runner: Runner,
  saved: TrainingCheckpoint,
  { onNote }: Options,
): Promise<{ loop: TrainingLoop; state: TrainingCheckpoint }> {
  const reference = referenceTo(given);
  const where =
    'spec' in reference
      ? { spec: reference.spec, ...(reference.fingerprint && { fingerprint: reference.fingerprint }) }
      : undefined;
  const isNew = where && saved.recipe.from?.game.name !== given.name;
  const game = saved.game ? fitGame({ game: saved.game }, given) : isNew ? freshlyRead(given) : given;
  // The user may well have mended the fault that stopped the run.
  if (saved.game && !hasFingerprint(game, saved.game.fingerprint))
    onNote?.("The game's rules have changed since the run began; carrying on with the new ones.");
  const recipe = { ...saved.recipe, method: saved.recipe.method ?? defaultMethod(game) };
  // Only a budget in seconds may read the clock, and the settings that it leads to are kept with the run.
  const isTimed = saved.plan.steps === undefined && !saved.game && !recipe.from;
  const budget = { seconds: saved.plan.seconds, workers: runner.workers };
  const fitted = isTimed ? METHODS[recipe.method]?.fitBudget?.(game, recipe.settings, budget) : undefined;
  if (fitted) onNote?.(fitted.note);
  const settings = fitted?.settings ?? recipe.settings;
  const loop = await TrainingLoop.start(game, runner, { ...recipe, settings }, saved.loop);
  const state = {
    ...saved,
    recipe: loop.fullRecipe(),
    plan: { ...saved.plan, testAgainst: affordable(game, saved.plan.testAgainst) },
    game: { ...describeGame(loop.game), ...where },
    loop: undefined,
  };
  for (const warning of warningsOf(loop.game)) onNote?.(warning);
  if (!isSolo(game)) agentFor(loop.game, (state.opponent ??= await referTo(game, state.plan.testAgainst)));
  return { loop, state };
}

export function carryOutTraining(
  source: GameSource,
  saved: TrainingCheckpoint,
  options: Options,
): Promise<TrainResult> {
  const tasks = new URL('./worker/index.js', import.meta.url);
  return withStore(options, (openStore) =>
    withGame(source, { ...options, tasks }, async (game, runner, defer) => {
      const { loop, state } = await prepare(game, runner, saved, options);
      const store = await openStore(game.name, defer);
      const run = new TrainingRun(loop, state, store, options);
      await run.save();
      try {
        await run.runSteps();
      } finally {
        // Even if the rules throw late in a long run, what was learned is there to play.
        if (loop.steps > 0) await run.writeAgent();
      }
      const agent = loop.agentFile();
      const baselines = await run.playBaselines(agent);
      const { curve, stopped = 'interrupted' } = state;
      const result = {
        agent,
        ...loop.effort(),
        stopped,
        curve,
        baselines,
        verdicts: verdicts(baselines),
        folder: store.folder,
      };
      if (store.folder)
        await writeTrainingReport(store.folder, loop.game, {
          ...result,
          agent: loop.populationFile() ?? agent,
        });
      return result;
    }),
  );
}
