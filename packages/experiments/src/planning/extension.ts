import { isDeepStrictEqual } from 'node:util';
import { InputError, quote } from '@x/core';
import { requireTwoPlayers } from '@x/core/internal';
import { readEngine } from '@x/engines/internal/node';
import { referenceTo } from '@x/workbench/internal';
import { digest, loadAnyGame } from '@x/workbench/internal/node';
import type { FullArm } from '../definition/arms';
import { type ArmPlan, countTrials, type PlannedExperiment } from './arm-plan';

const CODE = ['method', 'optimizer', 'fitness', 'test', 'features'] as const;

const COMMENTS_AND_LAYOUT = /\/\*.*?\*\/|(?<=^|\s)\/\/[^\n]*|[\s;]+/gs;
/** The loader of modules numbers a variable whose name is taken elsewhere, which an edit elsewhere can bring about. */
const NUMBERS_OF_NAMES = /(?<=(?:\.\.\.|(?<![\w$.]))[a-z_$][\w$]*?)\d+\b/gi;

/** Of a function's own text. What it calls is out of sight. */
const digestOfCode = (code: unknown): string =>
  digest(String(code).replace(NUMBERS_OF_NAMES, '').replace(COMMENTS_AND_LAYOUT, ''));

/** `code` is the arm as the experiment has it, if that is at hand. */
export async function digestsOf(arm: ArmPlan, code?: FullArm): Promise<ArmPlan['digests']> {
  const digests = { ...arm.digests };
  for (const key of CODE)
    if (code?.[key] && typeof code[key] !== 'string') digests[key] = digestOfCode(code[key]);
  if (typeof code?.game === 'object' && arm.kind !== 'optimizer')
    digests.game = digestOfCode(Object.values(code.game).filter((member) => typeof member === 'function'));
  if (!arm.game) return digests;
  const game = await loadAnyGame(arm.game);
  digests.game = (referenceTo(game) as { fingerprint?: string }).fingerprint;
  for (const { name, engine } of arm.opponents)
    if (engine)
      digests[name] = digest((await readEngine(requireTwoPlayers(game), engine)).command.join('\0'));
  return digests;
}

/** Where a file lies does not matter, nor what else its module has gained. */
const withoutPaths = (agent: ArmPlan['agent']): unknown =>
  agent && 'file' in agent ? [agent.settings, agent.file] : agent;

/** All that a finished trial of the arm depended on, under the names of the fields that set it. */
const termsOf = (arm: ArmPlan): Record<string, unknown> => ({
  game: arm.labels.game,
  method: [arm.kind, arm.labels.method],
  agent: withoutPaths(arm.agent),
  settings: arm.settings,
  budget: arm.kind === 'agent' ? undefined : [arm.unit, arm.marks.at(-1)],
  checkpoints: arm.marks,
  from: arm.fromFile ?? [arm.labels.from, arm.fromSeed],
  opponents: arm.opponents.map(({ name, agent }) => [name, withoutPaths(agent)]),
  openings: arm.openings,
  testGames: arm.testGames,
  openingPlies: arm.openingPlies,
  testWith: arm.testWith,
  noise: arm.noise || undefined,
});

function checkKept(old: ArmPlan, arm: ArmPlan | undefined): void {
  const refuse = (cause: string): never => {
    throw new InputError(`the run cannot be extended: its arm ${quote(old.name)} ${cause}`);
  };
  if (!arm) return refuse('is missing. Arms can be added, but not taken away');
  if (arm.seeds < old.seeds) refuse(`has ${old.seeds} seeds. Seeds can be added, but not taken away`);
  const [before, after] = [termsOf(old), termsOf(arm)];
  const digested = old.digests ? Object.keys({ ...old.digests, ...arm.digests }) : [];
  const changed =
    Object.keys(before).find((key) => !isDeepStrictEqual(before[key], after[key])) ??
    digested.find((key) => old.digests?.[key] !== arm.digests?.[key]);
  if (changed)
    refuse(
      `differs in \`${changed}\`, so its finished trials would not be like the new ones. Put that back, and make the change in an arm with a new name`,
    );
}

/** The new plan, in which each arm of the run keeps its trials. It may only add seeds, arms and matches between arms. */
export function extendPlan(run: PlannedExperiment, wanted: PlannedExperiment): PlannedExperiment {
  if (wanted.seed !== run.seed)
    throw new InputError(
      `the run cannot be extended with the seed ${wanted.seed}: it has the seed ${run.seed}`,
    );
  const byName = new Map(wanted.plan.map((arm) => [arm.name, arm]));
  for (const old of run.plan) checkKept(old, byName.get(old.name));
  const slots = new Map(run.plan.map(({ name, slot }) => [name, slot]));
  for (const { name } of wanted.plan) slots.set(name, slots.get(name) ?? slots.size);
  const released = new Map(run.plan.map(({ name, releasedSeeds }) => [name, releasedSeeds]));
  const size = { arms: run.plan.length, trials: countTrials(run.plan) };
  return {
    ...wanted,
    plan: wanted.plan.map((arm) => ({
      ...arm,
      slot: slots.get(arm.name) as number,
      releasedSeeds: released.get(arm.name),
    })),
    earlier: [...(run.earlier ?? []), ...(countTrials(wanted.plan) > size.trials ? [size] : [])],
  };
}
