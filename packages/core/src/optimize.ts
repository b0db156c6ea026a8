import { InputError, unknownName } from './errors';
import type { Optimizer, ResumableOptimizer } from './optimizer';
import { deriveSeed } from './random';
import { scoreBatch } from './score-batch';
import { readSettings, setting } from './settings';

const MS_BETWEEN_PAUSES = 50;
const DEFAULT_GENERATIONS = 1000;
const SETTINGS = /* @__PURE__ */ (() => ({
  target: setting.real(Infinity, -Number.MAX_VALUE, Number.MAX_VALUE, 'The fitness to reach'),
  generations: setting.integer(Infinity, 1, 1e9, 'Generations, at most'),
  evaluations: setting.integer(Infinity, 1, 1e15, 'Stop after the generation that reaches so many'),
  concurrency: setting.optional(setting.integer(1, 1, 1e9, 'Calls of the fitness in progress, at most')),
  seed: setting.seed,
}))();
const OPTION_NAMES = /* @__PURE__ */ Object.keys(SETTINGS).concat(
  'fitness',
  'signal',
  'onGeneration',
  'resume',
);

/** Higher is better. `seed` is the same for the same call of the same run, however the calls are scheduled. */
export interface Fitness<Candidate> {
  (candidate: Candidate, seed: number): number | Promise<number>;
  /** How many threads it runs on, if it comes from `threadFitness`. */
  readonly threads?: number;
}

type AnyOptimizer = Optimizer<unknown, unknown>;
type CandidateOf<Kind extends AnyOptimizer> = ReturnType<Kind['best']>['candidate'];
type ReasonOf<Kind> = Kind extends { stopped(): infer Reason } ? Exclude<Reason, undefined> : never;

export interface OptimizeOptions<Kind extends AnyOptimizer> {
  fitness: Fitness<CandidateOf<Kind>>;
  /** Stops at the first generation that reaches this fitness. */
  target?: number;
  /** At most so many, those before a `resume` included. With no budget here or in the optimizer, 1,000. */
  generations?: number;
  /** Stops after the generation that reaches so many calls of the fitness. */
  evaluations?: number;
  /** How many calls of an async fitness may be in progress. By default, a whole generation. */
  concurrency?: number;
  /** The source of the seeds that the fitness gets. */
  seed?: number;
  /** Stops the run, and keeps the result of the last whole generation. */
  signal?: AbortSignal;
  /** A promise that it returns is awaited. */
  onGeneration?(progress: Optimized<Kind>): unknown;
  /** What `optimizer.state()` gave in an earlier run with the same settings. */
  resume?: ReturnType<Kind['state']>;
}

export interface Optimized<Kind extends AnyOptimizer> {
  candidate: CandidateOf<Kind>;
  fitness: number;
  generations: number;
  evaluations: number;
  /** Absent until the end. */
  stopped?: 'target' | 'generations' | 'evaluations' | 'signal' | ReasonOf<Kind>;
  /** For its `state`, or to go on with ask and tell. */
  optimizer: Kind;
}

/** One's own optimizer needs only ask, tell and best. */
function abilitiesOf(optimizer: AnyOptimizer): Partial<ResumableOptimizer<unknown, unknown>> {
  return 'resume' in optimizer && 'evaluations' in optimizer ? (optimizer as never) : {};
}

function checkArguments(optimizer: AnyOptimizer, options: OptimizeOptions<AnyOptimizer>): void {
  if (typeof optimizer?.ask !== 'function')
    throw new InputError('optimize needs an optimizer first, such as what differentialEvolution gives');
  const stray = Object.keys(options ?? {}).find((key) => !OPTION_NAMES.includes(key));
  if (stray !== undefined) throw unknownName('optimize option', stray, OPTION_NAMES);
  if (typeof options?.fitness !== 'function') throw new InputError('optimize needs a fitness function');
  if (options.resume !== undefined && !abilitiesOf(optimizer).resume)
    throw new InputError('this optimizer cannot take up a state: resume it yourself, and pass the result');
}

/** Asks, scores and tells until a limit of the options, or of the optimizer, is met. */
export async function optimize<Kind extends AnyOptimizer>(
  start: Kind,
  options: OptimizeOptions<Kind>,
): Promise<Optimized<Kind> & Required<Pick<Optimized<Kind>, 'stopped'>>> {
  checkArguments(start, options as never);
  const { fitness, signal, onGeneration, resume, ...given } = options;
  // Two calls a thread keep it fed.
  const {
    seed,
    concurrency = 2 * (fitness.threads ?? Infinity),
    ...limits
  } = readSettings('optimize', SETTINGS, given);
  const optimizer = (resume === undefined ? start : abilitiesOf(start).resume?.(resume)) as Kind & {
    stopped?: unknown;
  };
  const own = abilitiesOf(optimizer);
  if (!(given.generations ?? given.evaluations ?? own.limits?.generations ?? own.limits?.evaluations))
    limits.generations = DEFAULT_GENERATIONS;
  let [generations, evaluations] = [own.generations?.() ?? 0, own.evaluations?.() ?? 0];
  const progress = (): Optimized<Kind> => ({ ...optimizer.best(), generations, evaluations, optimizer });

  function reasonToStop(): Optimized<Kind>['stopped'] {
    if (limits.target < Infinity && optimizer.best().fitness >= limits.target) return 'target';
    const ownReason = typeof optimizer.stopped === 'function' && optimizer.stopped();
    if (ownReason) return ownReason;
    if (generations >= limits.generations) return 'generations';
    if (evaluations >= limits.evaluations) return 'evaluations';
    return signal?.aborted ? 'signal' : undefined;
  }

  for (let lastPause = performance.now(); ;) {
    // There is no result before the first generation, so nothing stops that.
    const stopped = generations > 0 && reasonToStop();
    if (stopped) return { ...progress(), stopped };
    const [batch, batchSeed] = [optimizer.ask(), deriveSeed(seed, generations)];
    const score = (index: number): number | Promise<number> =>
      fitness(batch[index], deriveSeed(batchSeed, index));
    const scores = await scoreBatch(batch.length, score, concurrency, generations > 0 ? signal : undefined);
    if (!scores) continue;
    optimizer.tell(scores);
    generations++;
    evaluations += scores.length;
    if (onGeneration) await onGeneration(progress());
    // Lets timers, signals and a page's events through.
    if (performance.now() - lastPause > MS_BETWEEN_PAUSES) {
      await new Promise((carryOn) => setTimeout(carryOn));
      lastPause = performance.now();
    }
  }
}
