import { InputError, Random, RulesError } from '@x/core';
import { PLY_LIMIT } from '../user-game/rules';
import type { Flow } from './flow';
import { type Config, type Ctx, INVALID_MOVE, type State } from './types';

const STEPS = 20_000;
/** How many direct steps one through the reducer counts as. */
const REDUCER_COST = 25;

export interface Findings {
  /** The fields of `ctx` that the rules read. */
  reads: Set<keyof Ctx>;
  listsInvalidMoves: boolean;
}

function checkNothingHidden({ playerView }: Config, { G, ctx }: State): void {
  const hides = (playerID: string): boolean =>
    JSON.stringify(playerView?.({ G, ctx, playerID })) !== JSON.stringify(G);
  if (playerView && ['0', '1'].some(hides)) {
    throw new RulesError(
      "the game's playerView hides part of G. Hidden information is not supported: a search would see the other hand",
    );
  }
}

/** Plays some games, trying every listed move, to learn what the rules read, hide and get wrong. */
export function probe(flow: Flow): Findings {
  const findings: Findings = { reads: new Set(), listsInvalidMoves: false };
  const random = new Random(1);
  const get = (ctx: Ctx, key: keyof Ctx): unknown => findings.reads.add(key) && ctx[key];
  if (flow.direct) flow.direct.watch = (ctx) => new Proxy(ctx, { get });
  try {
    let state: State | undefined;
    for (let ply = 1, steps = 0; steps + REDUCER_COST * flow.reducerSteps < STEPS; ply++) {
      const current: State = state ?? flow.start();
      checkNothingHidden(flow.config, current);
      const listed = current.ctx.gameover === undefined && ply % PLY_LIMIT > 0 ? flow.enumerate(current) : [];
      const valid = listed
        .map((action) => flow.step(current, action))
        .filter((next) => next !== INVALID_MOVE);
      findings.listsInvalidMoves ||= valid.length < listed.length;
      state = valid[random.below(valid.length)];
      steps += 1 + listed.length;
    }
  } catch (error) {
    // Any other fault of the rules is for `verifyRules` to report, with the line that leads to it.
    if (error instanceof InputError) throw error;
  }
  if (flow.direct) flow.direct.watch = undefined;
  return findings;
}
