import { deriveSeed, readSettings, setting } from '@x/core';
import { type AnyGame, isSolo } from '@x/core/internal';
import { type AgentFile, referToBuiltIn } from '@x/methods/internal';
import type { Runner } from '@x/runner';
import {
  affordable,
  CURVE_SEED,
  type CurvePoint,
  type Effort,
  type LoopState,
  type Recipe,
  TrainingLoop,
} from '@x/training/internal';
import { gameNamed } from './catalogue';

const SETTINGS = {
  seed: setting.seed,
  steps: setting.optional(setting.integer(1, 1, 1e9, 'Steps of training')),
};
const OPPONENTS = ['random', 'search:depth=2'];
const TEST = { games: 100, seconds: 0.05 };
/** Training gets this many times as long as measuring it took, but for the first steps, where the curve is steep. */
const TRAINING_PER_TEST = 10;
const EARLY_STEPS = [1, 4, 12];
const MAX_POINTS = 400;

export interface LiveOrder extends Recipe {
  /** A built-in game's spec. */
  game: string;
  /** With none it goes on for as long as it is asked to. */
  steps?: number;
}

export interface LiveProgress extends Effort {
  curve: CurvePoint[];
  /** `budget`, or the method's own reason. */
  stopped?: string;
}

export interface LiveState {
  order: LiveOrder;
  progress: LiveProgress;
  loop: LoopState;
}

/** Makes room for one more test's points: a level stretch needs only its ends, and a long curve loses every other test. */
function thinned(curve: CurvePoint[], points: CurvePoint[]): CurvePoint[] {
  const width = points.length;
  const isLevel =
    curve.length >= 2 * width &&
    curve.slice(-2 * width).every(({ score }, index) => score === points[index % width].score);
  if (isLevel) return curve.slice(0, -width);
  return curve.filter((_, index) => curve.length < MAX_POINTS || Math.floor(index / width) % 2 === 0);
}

/** Training for someone who watches. It goes in short spells, and gives the same agent as `train` for its steps. */
export class LiveRun {
  private nextTestAt = 0;

  private constructor(
    private readonly game: AnyGame,
    private readonly order: LiveOrder,
    private readonly loop: TrainingLoop,
    private curve: CurvePoint[],
    private stopped?: string,
  ) {}

  /** Takes an order, or the state of a run to carry on. `own` is the game, if it is not a built-in one. */
  static async start(runner: Runner, given: LiveOrder | LiveState, own?: AnyGame): Promise<LiveRun> {
    const {
      order: asked,
      loop: state,
      progress,
    }: Partial<LiveState> & { order: LiveOrder } = 'order' in given ? given : { order: given };
    const order = { ...asked, ...readSettings('train', SETTINGS, { seed: asked.seed, steps: asked.steps }) };
    const game = own ?? gameNamed(order.game);
    const loop = await TrainingLoop.start(game, runner, order, state);
    return new LiveRun(game, order, loop, progress?.curve ?? [], progress?.stopped);
  }

  /** Steps until `ms` have passed or `lastStep` is done. An early point of the curve ends the spell too. */
  async advance(ms: number, lastStep = Infinity): Promise<void> {
    const { loop } = this;
    for (const end = performance.now() + ms; !this.stopped && loop.steps < lastStep;) {
      this.stopped = (await loop.step()) ?? (loop.steps === this.order.steps ? 'budget' : undefined);
      const isEarly = EARLY_STEPS.includes(loop.steps);
      if (isEarly || this.stopped || loop.seconds >= this.nextTestAt) await this.measure();
      if (isEarly || performance.now() >= end) break;
    }
  }

  state(): LiveState {
    const { order, loop, curve, stopped } = this;
    return {
      order: { ...order, ...loop.fullRecipe() },
      progress: { ...loop.effort(), curve, stopped },
      loop: loop.state(),
    };
  }

  agentFile(): AgentFile {
    return this.loop.agentFile();
  }

  populationFile(): AgentFile | undefined {
    return this.loop.populationFile();
  }

  /** Brings the curve up to date. */
  async measure(): Promise<void> {
    const { game, loop, order } = this;
    if (loop.steps === (this.curve.at(-1)?.steps ?? 0)) return;
    const started = performance.now();
    const points: CurvePoint[] = [];
    for (const opponent of isSolo(game) ? [''] : OPPONENTS) {
      const match = isSolo(game)
        ? { ...TEST, seed: deriveSeed(order.seed, CURVE_SEED) }
        : {
            ...TEST,
            opponent: referToBuiltIn(game, affordable(game, opponent)),
            seed: deriveSeed(order.seed, CURVE_SEED),
          };
      points.push({ ...loop.effort(), opponent, ...(await loop.test(match)) });
    }
    this.curve = [...thinned(this.curve, points), ...points];
    this.nextTestAt = loop.seconds + (TRAINING_PER_TEST * (performance.now() - started)) / 1000;
  }
}
