import { deriveSeed, type GeneralGame, Random } from '@x/core';
import * as z from 'zod/mini';
import { type AgentFile, readField } from '../agent-file/agent-file';
import type { FileTrainer, TrainingContext } from '../method/method';

/** The settings that can evolve, with their bounds. */
const GENES: Record<string, [least: number, most: number]> = { rate: [0.03, 3], lambda: [0.2, 0.95] };
/** A mutation multiplies or divides a gene's odds, within its bounds, by this. */
const MUTATION = 2;
const FIRST_BIRTH = 5;
/** A child learns for this share of the steps before its birth. */
const CHILDHOOD = { share: 0.25, leastSteps: 4 };
/** A second learner slows the run, so a child that loses is followed by this share of the steps without one. */
const REST = 0.3;
/** Its match has this share of the games that it learned from. */
const MATCH = { share: 0.025, leastGames: 40, mostGames: 3000 };
/** To replace its parent, it must lead by so many standard errors, and make up for the time that it adds. */
const DOUBT = 0.5;
/** Twice the time is worth about this much of a match's score, in training and in play together. */
const SCORE_FOR_TIME = 0.15;
const TUNING_SEED = -9;

type Genes = Record<string, number>;
type Run<Rules extends GeneralGame> = TrainingContext<Rules>['run'];

export interface Tunable<Rules extends GeneralGame = GeneralGame> {
  /** Those in force without tuning. */
  settings: AgentFile['settings'];
  /** The settings that only the learner reads, so that one set of games serves any of their values. */
  genes: string[];
  start(genes: Genes, state: unknown, run: Run<Rules>): FileTrainer;
  /** Each gives a trainer's state with other tuples, if it can. */
  mutations?: ((state: unknown, random: Random) => unknown)[];
  /** The time that a position takes with a model, in any unit. */
  costOf?(model: AgentFile['model']): number;
}

interface Tuning {
  genes: Genes;
  /** Counts the mutations tried, but for those that won, so that a good one is tried again. */
  turn: number;
  /** The step after which the next child is born. */
  due: number;
  child?: { genes: Genes; born: number; games: number };
}

interface Saved {
  tuning: Tuning;
  trainer: unknown;
  child?: unknown;
}

/** What the agent that a run carries on from had evolved, unless the user has set it anew. */
export function tunedGenes({ from, settings }: Pick<TrainingContext, 'from' | 'settings'>): Genes {
  const genes = readField(z.optional(z.record(z.string(), z.number())), from?.model.tuned, [
    'model',
    'tuned',
  ]);
  const isKept = (name: string): boolean =>
    name in GENES && Reflect.get(settings, name) === from?.settings[name];
  return Object.fromEntries(Object.entries(genes ?? {}).filter(([name]) => isKept(name)));
}

function scaleGene(genes: Genes, name: string, factor: number): Genes {
  const [least, most] = GENES[name];
  const place = Math.min(0.99, Math.max(0.01, (genes[name] - least) / (most - least)));
  const odds = (factor * place) / (1 - place);
  return { ...genes, [name]: Number((least + ((most - least) * odds) / (1 + odds)).toPrecision(2)) };
}

/**
 * Evolution of settings and tuples, by one parent and one child at a time. The child plays no games of its own: it
 * learns from its parent's, so no self-play is wasted, and luck in training is the same for both. Then they meet.
 */
export function tunedTrainer<Rules extends GeneralGame>(
  context: TrainingContext<Rules>,
  tunable: Tunable<Rules>,
): FileTrainer {
  const { settings, mutations = [], costOf = () => 1 } = tunable;
  const saved = context.state as Saved | undefined;
  const inherited = tunedGenes(context);
  const names = tunable.genes.filter((name) => !context.tune?.pinned.includes(name));
  const tuning: Tuning = {
    genes: Object.fromEntries(names.map((name) => [name, inherited[name] ?? Number(settings[name])])),
    turn: 0,
    due: FIRST_BIRTH,
    ...structuredClone(saved?.tuning),
  };
  let played: Promise<unknown> | undefined;
  /** In each step the parent asks first, and the child gets the same games. */
  const shareGames = ((...job: Parameters<Run<Rules>>) =>
    (child && played) || (played = context.run(...job))) as Run<Rules>;
  const start = (genes: Genes, state: unknown): FileTrainer => tunable.start(genes, state, shareGames);
  let parent = start(tuning.genes, saved?.trainer);
  let child = tuning.child && start(tuning.child.genes, saved?.child);

  const changes = [
    ...mutations.map((mutate) => (state: unknown, random: Random) => [tuning.genes, mutate(state, random)]),
    ...names.flatMap((name) =>
      [MUTATION, 1 / MUTATION].map((factor) => (state: unknown) => [
        scaleGene(tuning.genes, name, factor),
        state,
      ]),
    ),
  ] as ((state: unknown, random: Random) => [Genes, unknown])[];

  function bearChild(born: number): void {
    const [whole, random] = [parent.state(), new Random(deriveSeed(context.seed, TUNING_SEED, born))];
    for (let tried = 0; tried < changes.length; tried++, tuning.turn++) {
      const [genes, state] = changes[tuning.turn % changes.length](whole, random);
      if (state === undefined) continue;
      [child, tuning.child] = [start(genes, state), { genes, born, games: 0 }];
      return;
    }
    tuning.due = 2 * born;
  }

  async function select(
    rival: FileTrainer,
    { genes, born, games }: NonNullable<Tuning['child']>,
  ): Promise<void> {
    const [theirs, ours] = [rival.model(), parent.model()];
    const length = Math.min(MATCH.mostGames, Math.max(MATCH.leastGames, MATCH.share * games));
    const [cost, usual] = [theirs, ours].map(costOf);
    // Near 1, this is the ratio's logarithm to the base 2.
    const doublings = (2 * Math.LOG2E * (cost - usual)) / (cost + usual);
    const lead = (DOUBT * 0.5) / Math.sqrt(length) + SCORE_FOR_TIME * doublings;
    const seed = deriveSeed(context.seed, TUNING_SEED, born, 1);
    if (await context.outplays(theirs, ours, length, seed, lead)) [parent, tuning.genes] = [rival, genes];
    else [tuning.turn, tuning.due] = [tuning.turn + 1, (1 + CHILDHOOD.share + REST) * born];
    child = tuning.child = undefined;
  }

  return {
    settings,
    version: parent.version,
    model: () => ({ ...parent.model(), tuned: tuning.genes }),
    state: (): Saved => ({ tuning: structuredClone(tuning), trainer: parent.state(), child: child?.state() }),
    async step(number) {
      played = undefined;
      const [outcome] = await Promise.all([parent.step(number), child?.step(number)]);
      if (child && tuning.child) {
        const { born } = tuning.child;
        tuning.child.games += outcome.games;
        if (number - born >= Math.max(CHILDHOOD.leastSteps, CHILDHOOD.share * born))
          await select(child, tuning.child);
      } else if (number >= tuning.due) bearChild(number);
      return outcome;
    },
  };
}
