import { RulesError } from '@x/core';
import { show } from '../user-game/rules';
import { actingPlayer } from './flow/flow';
import type { Action, Ctx, Enumerate, State } from './flow/types';

const isPlainMove = (listed: unknown): boolean =>
  typeof (listed as { move?: unknown })?.move === 'string' && Array.isArray((listed as Action).args);

/** Any of the forms that `enumerate` may list, in one form. */
export function toAction(given: unknown): Action {
  const listed = given as Record<string, unknown>;
  const raw = listed?.payload as { type: string; args?: unknown } | undefined;
  const written = raw ? raw.args : listed?.args;
  const args = Array.isArray(written) ? written : written === undefined ? [] : [written];
  if (raw) return listed.type === 'GAME_EVENT' ? { event: raw.type, args } : { move: raw.type, args };
  if (typeof listed?.move === 'string') return { move: listed.move, args };
  if (typeof listed?.event === 'string') return { event: listed.event, args };
  throw new RulesError(`enumerate must list {move, args} or {event, args}, not ${show(listed)}`);
}

export function listActions(enumerate: Enumerate, state: State, ctx: Ctx = state.ctx): readonly Action[] {
  const listed = enumerate(state.G, ctx, actingPlayer(state.ctx));
  if (!Array.isArray(listed)) throw new RulesError(`enumerate must give an array, not ${show(listed)}`);
  for (let index = 0; index < listed.length; index++)
    if (!isPlainMove(listed[index])) return listed.map(toAction);
  return listed as Action[];
}

/** As boardgame.io's reducer takes it. */
export const reduxAction = (action: Action, playerID: string): object =>
  'move' in action
    ? { type: 'MAKE_MOVE', payload: { type: action.move, args: action.args, playerID } }
    : { type: 'GAME_EVENT', payload: { type: action.event, args: action.args, playerID } };
