import { isDeepStrictEqual } from 'node:util';
import type { RunStore } from '@x/workbench/internal/node';
import type { ArmPlan } from '../planning/arm-plan';
import { entryWithStart, type Schedule } from './entry';
import { duelJob, type Side } from './jobs';
import type { Lanes } from './lanes';
import { runSequentialTest, type SequentialResult } from './sequential-test';
import { loadTrial, releasedTest, type TestResult, type Trial } from './trial';

const SHARED_TERMS = ['seeds', 'testGames', 'noise', 'openings', 'openingPlies'] as const;

function forTheOtherSide({ score, interval, ...rest }: TestResult): TestResult {
  return {
    ...rest,
    score: Number((1 - score).toFixed(12)),
    interval: interval && [1 - interval[1], 1 - interval[0]],
  };
}

/** The matches between arms, which are given by their places in the plan. Each waits for its trials, and is saved. */
export class Meetings {
  private readonly duels = new Map<string, Promise<TestResult>>();

  constructor(
    private readonly schedule: Schedule,
    private readonly store: RunStore,
    private readonly lanes: Lanes,
    private readonly trials: readonly Promise<unknown>[][],
  ) {}

  /** Two arms that name each other, with the same tests, play once. With more seats a match has no other side. */
  async duel(a: number, b: number, seed: number): Promise<TestResult> {
    const [arm, rival] = this.arms(a, b);
    const isMirror =
      b < a &&
      arm.seats === 2 &&
      rival.rivals.includes(a) &&
      SHARED_TERMS.every((key) => isDeepStrictEqual(arm[key], rival[key]));
    if (isMirror) return forTheOtherSide(await this.duel(b, a, seed));
    const key = `${a} ${b} ${seed}`;
    if (!this.duels.has(key)) this.duels.set(key, this.playDuel(a, b, seed));
    return this.duels.get(key) as Promise<TestResult>;
  }

  async sequentialTest(a: number, b: number): Promise<SequentialResult> {
    const [arm, baseline] = this.arms(a, b);
    await Promise.all([...this.trials[a], ...this.trials[b]]);
    const terms = [arm.seeds, baseline.seeds, arm.sprt?.margin ?? 'default', arm.sprt?.games ?? 'default'];
    return this.once(`sprt-${[arm.slot, baseline.slot, ...terms].join('-')}`, () =>
      runSequentialTest([arm, baseline], this.schedule.seed, (seed) => this.sides(a, b, seed), this.lanes),
    );
  }

  private async playDuel(a: number, b: number, seed: number): Promise<TestResult> {
    const [arm, rival] = this.arms(a, b);
    const met = seed % rival.seeds;
    await Promise.all([this.trials[a][seed], this.trials[b][met]]);
    // A rival that has since gained seeds is met through another, so the name says which.
    const name = `duel-${arm.slot}-${rival.slot}-${seed}${met === seed % (rival.releasedSeeds ?? Infinity) ? '' : `-${met}`}`;
    return this.lanes.take(arm, async () => {
      const test = await this.once<TestResult | number>(name, async () =>
        this.lanes.send(duelJob, await this.sides(a, b, seed)),
      );
      return typeof test === 'number' ? releasedTest(arm, test) : test;
    });
  }

  private async once<Value>(name: string, play: () => Promise<Value>): Promise<Value> {
    const saved = (await this.store.load(name)) as Value | undefined;
    if (saved !== undefined) return saved;
    const value = await play();
    await this.store.save(name, value);
    return value;
  }

  private arms(...indexes: number[]): ArmPlan[] {
    return indexes.map((index) => this.schedule.plan[index]);
  }

  private sides(a: number, b: number, seed: number): Promise<Side[]> {
    const { schedule, store } = this;
    return Promise.all(
      [a, b].map(async (index) => {
        const own = seed % schedule.plan[index].seeds;
        const trial = (await loadTrial(store, schedule.plan[index], own)) as Trial;
        return { entry: await entryWithStart(schedule, store, index, own), trial };
      }),
    );
  }
}
