import { deriveSeed, InputError, quote } from '@x/core';
import { type AnyGame, requireTwoPlayers } from '@x/core/internal';
import type { AgentFile } from '@x/methods/internal';
import { CURVE_SEED } from '@x/training/internal';
import { gameFor, type GameReference } from '@x/workbench/internal';
import { type RunStore, withFeatures } from '@x/workbench/internal/node';
import type { FullArm } from '../definition/arms';
import { openedOf } from '../definition/opened';
import { experimentFor, type ExperimentReference } from '../definition/source';
import type { ArmPlan } from '../planning/arm-plan';
import { loadTrial } from './trial';

/** A plan, with what its jobs need to find its games and its code. */
export interface Schedule {
  plan: readonly ArmPlan[];
  seed: number;
  games: ReadonlyMap<string | undefined, GameReference>;
  code?: ExperimentReference;
}

/** One arm with one seed, as data that a job can set going. */
export interface Entry {
  arm: ArmPlan;
  seed: number;
  game?: GameReference;
  code?: ExperimentReference;
  from?: AgentFile;
}

/** Every arm has the same seeds, and so the same test openings. */
export const trialSeedOf = (runSeed: number, trial: number): number => deriveSeed(runSeed, trial);
export const testSeedOf = (trialSeed: number): number => deriveSeed(trialSeed, CURVE_SEED);

export function entryOf({ plan, seed, games, code }: Schedule, index: number, trial: number): Entry {
  const { fromFile, ...arm } = plan[index];
  return {
    arm,
    seed: trialSeedOf(seed, trial),
    game: games.get(arm.game),
    code: arm.holdsCode ? code : undefined,
    from: fromFile,
  };
}

/** With the agent of the earlier arm that it starts from, which has ended by now. */
export async function entryWithStart(
  schedule: Schedule,
  store: RunStore,
  index: number,
  trial: number,
): Promise<Entry> {
  const entry = entryOf(schedule, index, trial);
  const { from, fromSeed = trial } = entry.arm;
  if (from === undefined) return entry;
  return { ...entry, from: (await loadTrial(store, schedule.plan[from], fromSeed))?.file };
}

export async function codeOf({ arm, code }: Entry): Promise<Partial<FullArm>> {
  if (!code || !arm.holdsCode) return {};
  const found = openedOf(await experimentFor(code)).arms.get(arm.name);
  if (!found) throw new InputError(`the experiment no longer has the arm ${quote(arm.name)}`);
  return found;
}

export async function gameOf(entry: Entry): Promise<AnyGame> {
  const { game: own, features } = await codeOf(entry);
  const game = entry.game
    ? await gameFor<AnyGame>(entry.game)
    : await openedOf(await experimentFor(entry.code as ExperimentReference)).game(own as object);
  return features ? withFeatures(requireTwoPlayers(game, '`features`'), features) : game;
}
