import { InputError, Random } from '@x/core';
import { PLY_LIMIT } from '../user-game/rules';
import { listActions } from './actions';
import { actingPlayer, type Flow } from './flow/flow';
import type { Action, Ctx, Enumerate, State } from './flow/types';
import { checkNothingHidden } from './hidden';
import { ProbeBudget } from './probe-budget';

/** In a game that lists invalid moves, a kind of move that was valid so often and always is not checked. */
const TRUSTED_TRIES = 1000;

const nameOf = (action: Action): string => ('move' in action ? action.move : action.event);

/** Wraps a call of the rules, so that a host can name one that hangs. */
export type Watch = <Call extends (...args: never[]) => unknown>(
  name: 'start' | 'moves' | 'play',
  call: Call,
) => Call;

export interface Findings {
  /** The fields of `ctx` that the rules read. */
  reads: Set<string | symbol>;
  /** Whether an action may be invalid though it is listed. Absent if none ever was. */
  isDoubtful: ((action: Action) => boolean) | undefined;
  /** Whether something later than a move's own function may turn it down. */
  refusesLate: boolean;
  hasChance: boolean;
  /** By the clock, so it may change how quickly the rules are run, but never what they give. */
  isSlow: boolean;
}

/** Any other fault of the rules is for `verifyRules` to report, with the line that leads to it. */
function refusalsOnly(run: () => void): void {
  try {
    run();
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
}

/** What can be known without a list of moves, which nobody should write only to be refused anyway. */
export function probeStart(flow: Flow, watch: Watch): void {
  refusalsOnly(() => {
    const start = watch('start', (random: Random) => flow.start(random))(new Random(1));
    checkNothingHidden(flow, start);
    actingPlayer(start.ctx);
  });
}

/**
 * Plays some games to learn what the rules read, roll and list wrongly. It throws if they hide something, or if
 * `readEnding` does. Half of the steps go into games that try every listed action, and half into quick ones.
 */
export function probe(
  flow: Flow,
  enumerate: Enumerate,
  readEnding: (state: State) => unknown,
  watch: Watch,
): Findings {
  const { caller } = flow;
  const reads = new Set<string | symbol>();
  /** By name, how often a move was valid, or minus infinity once it was not. */
  const validTries = new Map<string, number>();
  let refusesLate = caller.plugins !== undefined;
  const random = new Random(1);
  const budget = new ProbeBudget();
  const steps = { quick: 0, thorough: 0 };

  const start = watch('start', (luck: Random) => flow.start(luck));
  const list = watch('moves', (state: State, ctx: Ctx) => listActions(enumerate, state, ctx));
  const step = watch('play', (state: State, action: Action) => flow.step(state, action, random));

  function attempt(state: State, action: Action): State | undefined {
    const next = step(state, action);
    if (next?.ctx.gameover !== undefined) readEnding(next);
    validTries.set(nameOf(action), next ? (validTries.get(nameOf(action)) ?? 0) + 1 : -Infinity);
    refusesLate ||= !next && !flow.wasRefusedByMove;
    return next;
  }

  function playGame(pace: keyof typeof steps): void {
    // What the start reads does not matter, since no position comes before it.
    caller.reads = undefined;
    steps[pace]++;
    budget.startGame();
    let state: State | undefined = start(random);
    caller.reads = reads;
    for (
      let ply = 0;
      state && state.ctx.gameover === undefined && ply < PLY_LIMIT && !budget.isSpent();
      ply++
    ) {
      checkNothingHidden(flow, state);
      const parent: State = state;
      const actions = [...list(parent, caller.shown(parent.ctx))];
      budget.startPly(parent.G, actions);
      random.shuffle(actions);
      state = undefined;
      for (const action of actions) {
        steps[pace]++;
        const next = attempt(parent, action);
        budget.countStep();
        state ??= next;
        if ((state && pace === 'quick') || budget.isSpent()) break;
      }
    }
  }

  while (!budget.isSpent())
    refusalsOnly(() => playGame(steps.quick <= steps.thorough ? 'quick' : 'thorough'));
  caller.reads = undefined;
  const isDoubtful = (action: Action): boolean => (validTries.get(nameOf(action)) ?? 0) < TRUSTED_TRIES;
  const listsInvalid = [...validTries.values()].includes(-Infinity);
  return {
    reads,
    isDoubtful: listsInvalid ? isDoubtful : undefined,
    refusesLate,
    hasChance: caller.rolls > 0,
    isSlow: budget.isSlow,
  };
}
