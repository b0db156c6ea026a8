// Who is active, as boardgame.io keeps it in `ctx`. Each function changes the `ctx` that it is given.
import type { ActivePlayers, ActivePlayersByRole, Ctx, MoveLimits, StageChoice, Stages } from './types';

const maxMovesOf = ({ moveLimit, maxMoves }: MoveLimits): number | undefined => moveLimit || maxMoves;
const orNull = <Value extends object>(record: Value): Value | null =>
  Object.keys(record).length > 0 ? record : null;
const spelledOut = (choice: StageChoice): Exclude<StageChoice, string | null> =>
  typeof choice === 'object' && choice !== null ? choice : { stage: choice };

function without<Value>(record: Record<string, Value> | null, player: string): Record<string, Value> | null {
  return record && Object.fromEntries(Object.entries(record).filter(([id]) => id !== player));
}

function stagesOf(ctx: Ctx): Stages {
  const { activePlayers, _activePlayersMinMoves, _activePlayersMaxMoves, _activePlayersNumMoves } = ctx;
  return { activePlayers, _activePlayersMinMoves, _activePlayersMaxMoves, _activePlayersNumMoves };
}

/** In the order in which they apply, so that a later choice for a player wins. */
function choicesOf(ctx: Ctx, roles: ActivePlayersByRole): [string | number, StageChoice | undefined][] {
  const each = (players: Ctx['playOrder'], choice?: StageChoice): ReturnType<typeof choicesOf> =>
    choice === undefined ? [] : players.map((player) => [player, choice]);
  const others = ctx.playOrder.filter((player) => player !== ctx.currentPlayer);
  return [
    ...each([ctx.currentPlayer], roles.currentPlayer),
    ...each(others, roles.others),
    ...each(ctx.playOrder, roles.all),
    ...Object.entries(roles.value ?? {}),
  ];
}

export function setActivePlayers(ctx: Ctx, given: ActivePlayers): void {
  const roles = Array.isArray(given) ? { value: Object.fromEntries(given.map((id) => [id, null])) } : given;
  const active: Record<string, string | null> = {};
  const [fewest, most, made]: Record<string, number>[] = [{}, {}, {}];
  for (const [player, choice] of choicesOf(ctx, roles)) {
    const own = spelledOut(choice as StageChoice);
    if (own.stage === undefined) continue;
    active[player] = own.stage;
    made[player] = 0;
    const minMoves = own.minMoves || fewest[player] || roles.minMoves;
    const maxMoves = maxMovesOf(own) || most[player] || maxMovesOf(roles);
    if (minMoves) fewest[player] = minMoves;
    if (maxMoves) most[player] = maxMoves;
  }
  ctx._prevActivePlayers = roles.revert ? [...ctx._prevActivePlayers, stagesOf(ctx)] : [];
  ctx._nextActivePlayers = roles.next || null;
  ctx.activePlayers = orNull(active);
  ctx._activePlayersMinMoves = orNull(fewest);
  ctx._activePlayersMaxMoves = orNull(most);
  ctx._activePlayersNumMoves = made;
}

export function enterStage(ctx: Ctx, player: string, choice: unknown): void {
  if (typeof choice !== 'string' && typeof choice !== 'object') return;
  const own = spelledOut(choice as StageChoice);
  if (own.stage === undefined) return;
  const maxMoves = maxMovesOf(own);
  ctx.activePlayers = { ...ctx.activePlayers, [player]: own.stage };
  ctx._activePlayersNumMoves = { ...ctx._activePlayersNumMoves, [player]: 0 };
  if (own.minMoves) ctx._activePlayersMinMoves = { ...ctx._activePlayersMinMoves, [player]: own.minMoves };
  if (maxMoves) ctx._activePlayersMaxMoves = { ...ctx._activePlayersMaxMoves, [player]: maxMoves };
}

/** Does nothing to a player who is in no stage, or has too few moves behind them. */
export function leaveStage(ctx: Ctx, player: string): void {
  if (!ctx.activePlayers || !(player in ctx.activePlayers)) return;
  if ((ctx._activePlayersNumMoves[player] || 0) < (ctx._activePlayersMinMoves?.[player] ?? 0)) return;
  ctx.activePlayers = without(ctx.activePlayers, player);
  ctx._activePlayersMinMoves = without(ctx._activePlayersMinMoves, player);
  ctx._activePlayersMaxMoves = without(ctx._activePlayersMaxMoves, player);
  if (orNull(ctx.activePlayers ?? {})) return;

  if (ctx._nextActivePlayers) return setActivePlayers(ctx, ctx._nextActivePlayers);
  const earlier = ctx._prevActivePlayers.at(-1);
  if (earlier) Object.assign(ctx, earlier, { _prevActivePlayers: ctx._prevActivePlayers.slice(0, -1) });
  else ctx.activePlayers = ctx._activePlayersMinMoves = ctx._activePlayersMaxMoves = null;
}

/** Counts a move towards the turn's limits and the stage's, and ends a stage that has had its moves. */
export function countMove(ctx: Ctx, player: string, counts: boolean): void {
  if (counts && player === ctx.currentPlayer) ctx.numMoves++;
  if (!ctx.activePlayers) return;
  const made = ctx._activePlayersNumMoves[player] + Number(counts);
  ctx._activePlayersNumMoves = { ...ctx._activePlayersNumMoves, [player]: made };
  if (made >= (ctx._activePlayersMaxMoves?.[player] ?? Infinity)) leaveStage(ctx, player);
}

/** Limits outlive the turn that set them, and apply to the next stage. */
export const usesStages = (ctx: Ctx): boolean =>
  Boolean(
    ctx.activePlayers || ctx._activePlayersMinMoves || ctx._activePlayersMaxMoves || ctx._nextActivePlayers,
  ) || ctx._prevActivePlayers.length > 0;
