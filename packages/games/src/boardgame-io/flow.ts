import { RulesError } from '@x/core';
import { show } from '../user-game/rules';
import { DirectFlow, NEEDS_REDUCER } from './direct';
import { actingPlayer, type ReducerFlow, reducerFlow } from './reducer';
import type { Action, Config, INVALID_MOVE, State } from './types';

const isPlainMove = (listed: Record<string, unknown>): boolean =>
  typeof listed?.move === 'string' && Array.isArray(listed.args);

/** Any of the forms that `ai.enumerate` may list, in one form. */
export function toAction(listed: Record<string, unknown>): Action {
  const raw = listed?.payload as { type: string; args?: unknown } | undefined;
  const given = raw ? raw.args : listed?.args;
  const args = Array.isArray(given) ? given : given === undefined ? [] : [given];
  if (raw) return listed.type === 'GAME_EVENT' ? { event: raw.type, args } : { move: raw.type, args };
  if (typeof listed?.move === 'string') return { move: listed.move, args };
  if (typeof listed?.event === 'string') return { event: listed.event, args };
  throw new RulesError(`ai.enumerate must list {move, args} or {event, args}, not ${show(listed)}`);
}

/** Takes each step directly where it can, and through the reducer where it must. */
export class Flow {
  /** Absent when every step needs the reducer. */
  readonly direct: DirectFlow | undefined;
  reducerSteps = 0;
  private reducer: ReducerFlow | undefined;

  constructor(
    readonly config: Config & Required<Pick<Config, 'ai'>>,
    private readonly loadInternals: (() => object) | undefined,
  ) {
    const { turn, phases = {}, plugins = [] } = config;
    const isSimple = Object.keys(phases).length + plugins.length === 0 && !turn?.activePlayers;
    this.direct = isSimple ? new DirectFlow(config) : undefined;
  }

  start(): State {
    const state = this.direct?.start() ?? NEEDS_REDUCER;
    return state === NEEDS_REDUCER ? this.viaReducer().start() : state;
  }

  enumerate(state: State): Action[] {
    const ctx = this.direct?.watch?.(state.ctx) ?? state.ctx;
    const listed = this.config.ai.enumerate(state.G, ctx, actingPlayer(state));
    return listed.every(isPlainMove) ? (listed as Action[]) : listed.map(toAction);
  }

  step(state: State, action: Action): State | typeof INVALID_MOVE {
    const next = this.direct && !state.ctx.activePlayers ? this.direct.step(state, action) : NEEDS_REDUCER;
    return next === NEEDS_REDUCER ? this.viaReducer().step(state, action) : next;
  }

  private viaReducer(): ReducerFlow {
    this.reducerSteps++;
    return (this.reducer ??= reducerFlow(this.config, this.loadInternals));
  }
}
