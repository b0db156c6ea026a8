import { isDeepStrictEqual } from 'node:util';
import { meanInterval } from '@x/arena';
import { deriveSeed, InputError } from '@x/core';
import { noteReads } from '@x/methods/internal';
import { usersFunction } from '@x/workbench/internal/node';
import type { FullArm } from '../definition/arms';
import { type Entry, testSeedOf } from './entry';
import { settingsInForce } from './method-trainees';
import type { Trainee } from './trainee';
import type { TestResult } from './trial';

/** The search's seeds lie below this and the tests' from here up, so that none is ever shared. All fit 31 bits. */
const FIRST_TEST_SEED = 2 ** 30;

type Scorer = (candidate: unknown, settings: object, seed: number) => Promise<number>;

function scorerOf(name: 'fitness' | 'test', code: FullArm): Scorer {
  const call = usersFunction(name, (values: unknown[]) =>
    Reflect.apply(code[name] as never, undefined, values),
  );
  return async (...values) => {
    const score: unknown = await call(values, undefined);
    if (typeof score === 'number' && score < Infinity) return score;
    throw new InputError(`your \`${name}\` gave ${String(score)}, not a finite number or -Infinity`);
  };
}

/** Nothing, if the value holds a function. */
function copyOf(value: unknown): unknown {
  try {
    return structuredClone(value);
  } catch {
    return undefined;
  }
}

export function optimizerTrainee({ arm, seed }: Entry, code: FullArm, state: unknown): Trainee {
  const settings = structuredClone(arm.settings);
  const call = <Value>(use: () => Value): Value => usersFunction('optimizer', use)(undefined, undefined);
  const optimizer = call(() =>
    (code as Required<FullArm>).optimizer({ seed, settings, state: structuredClone(state) }),
  );
  const missing = ['ask', 'tell', 'best', 'state'].find(
    (key) => typeof Object(optimizer)[key] !== 'function',
  );
  if (missing)
    throw new InputError(
      `your \`optimizer\` must return {ask, tell, best, state}, and it gave no ${missing}`,
    );
  const [fitness, test] = [scorerOf('fitness', code), scorerOf(code.test ? 'test' : 'fitness', code)];
  const currentState = (): unknown => call(() => structuredClone(optimizer.state()));

  /** The search keeps its luckiest score, which overstates a noisy fitness. */
  async function scoreAfresh(): Promise<TestResult> {
    const { candidate } = call(() => optimizer.best());
    // A function that edits its candidate must not change the next evaluation. A copy would lose a class's methods.
    const canCopy = isDeepStrictEqual(copyOf(candidate), candidate);
    const [read, scores] = [new Set<string>(), [] as number[]];
    for (let index = 0; index < arm.testGames; index++) {
      const fresh = FIRST_TEST_SEED + (deriveSeed(testSeedOf(seed), index) % FIRST_TEST_SEED);
      scores.push(await test(canCopy ? copyOf(candidate) : candidate, noteReads(settings, read), fresh));
    }
    return {
      ...(scores.includes(-Infinity) ? { score: -Infinity } : meanInterval(scores)),
      reads: [...read],
    };
  }

  return {
    settings: settingsInForce(arm, optimizer),
    async step({ steps }) {
      const scores: number[] = [];
      for (const candidate of call(() => optimizer.ask()))
        scores.push(
          await fitness(candidate, settings, deriveSeed(seed, steps, scores.length) % FIRST_TEST_SEED),
        );
      if (scores.length === 0) throw new InputError("your optimizer's `ask` gave no candidates");
      call(() => optimizer.tell(scores));
      return { games: scores.length };
    },
    state: currentState,
    score: scoreAfresh,
    result() {
      const best = call(() => optimizer.best());
      return { state: currentState(), best: { candidate: copyOf(best.candidate), fitness: best.fitness } };
    },
  };
}
