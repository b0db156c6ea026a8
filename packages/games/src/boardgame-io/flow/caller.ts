import { RulesError } from '@x/core';
import { diceOver } from './dice';
import { EventQueue } from './events';
import { copy, isSame } from './json';
import type { Effect, HookKind } from './phases';
import { Plugins } from './plugins';
import { type Chance, type Config, type Ctx, type Hook, INVALID_MOVE } from './types';

/** A hook that has left `G` alone so often, and never done otherwise, gets no copy of its own. */
const IDLE_CALLS = 300;
const log = { setMetadata(): void {} };

/** Spelled out, since a spread costs as much as a whole move. The order is boardgame.io's. */
export function copyCtx(ctx: Ctx): Ctx {
  return {
    numPlayers: ctx.numPlayers,
    turn: ctx.turn,
    currentPlayer: ctx.currentPlayer,
    playOrder: ctx.playOrder,
    playOrderPos: ctx.playOrderPos,
    phase: ctx.phase,
    activePlayers: ctx.activePlayers,
    _activePlayersMinMoves: ctx._activePlayersMinMoves,
    _activePlayersMaxMoves: ctx._activePlayersMaxMoves,
    _activePlayersNumMoves: ctx._activePlayersNumMoves,
    _prevActivePlayers: ctx._prevActivePlayers,
    _nextActivePlayers: ctx._nextActivePlayers,
    numMoves: ctx.numMoves,
    gameover: ctx.gameover,
  };
}

/** Holds the `G` and `ctx` of the action in hand, and calls the rules with them as their version would. */
export class Caller {
  G: unknown;
  /** Whether `G` belongs to the action in hand, and no earlier state holds any of it. */
  ownsG = false;
  ctx!: Ctx;
  chance!: Chance;
  /** How many times the rules have used `random`. */
  rolls = 0;
  /** Goes up with every call that may have changed `G` or a plugin. */
  changes = 0;
  /** While it is set, it collects the fields of `ctx` that the rules read, and hooks are watched. */
  reads: Set<string | symbol> | undefined;
  readonly events = new EventQueue();
  readonly plugins: Plugins | undefined;
  private readonly random = diceOver(() => (this.rolls++, this.chance));

  constructor(
    private readonly config: Config,
    /** Whether the rules take `(G, ctx, ...args)`. */
    readonly isOldStyle: boolean,
  ) {
    this.plugins = config.plugins?.length ? new Plugins(config, config.plugins) : undefined;
  }

  /** `ctx` for the rules' eyes. */
  shown(ctx: Ctx): Ctx {
    const { reads } = this;
    return reads ? new Proxy(ctx, { get: (_, key) => (reads.add(key), ctx[key as keyof Ctx]) }) : ctx;
  }

  /** The first argument of a function, or in the old style its second. */
  context(playerID?: string, ctx?: Ctx): object {
    const { G, random, plugins } = this;
    const events = this.events.api;
    if (!this.isOldStyle) {
      const context = { G, ctx: ctx ?? this.shown(this.ctx), events, random, log, playerID };
      return plugins ? Object.assign(context, plugins.apis) : context;
    }
    const context = copyCtx(this.ctx) as Ctx & Record<string, unknown>;
    context.events = events;
    context.random = random;
    context.log = log;
    context.playerID = playerID;
    return this.shown(plugins ? Object.assign(context, plugins.apis) : context);
  }

  /** Calls a function that only looks, such as `endIf`. */
  ask(hook: Hook): unknown {
    return this.isOldStyle ? hook(this.G, this.context()) : hook(this.context());
  }

  /** Calls a function that may change `G`, and is false if it declares the move invalid. */
  run(effect: Effect, playerID?: string, args: unknown[] = []): boolean {
    const before = this.G;
    // Even an idle hook gets a `G` that is safe to change. A fresh copy only parts what an earlier call made twins.
    if (!this.ownsG || effect.idleCalls < IDLE_CALLS) this.G = copy(before);
    this.ownsG = true;
    const returned = this.runInPlace(effect, playerID, args);
    if (this.reads && effect.kind !== 'MOVE' && effect.idleCalls >= 0 && this.G !== before)
      effect.idleCalls = isSame(this.G, before) ? effect.idleCalls + 1 : -Infinity;
    if (returned === INVALID_MOVE) return false;
    if (returned === undefined) return true;
    if (typeof returned !== 'object' && typeof this.G === 'object') {
      throw new RulesError(
        `${effect.own.name || 'a move or hook'} returns ${String(returned)}, which would take the place of G; it must return nothing, a new G or INVALID_MOVE`,
      );
    }
    this.G = returned;
    return true;
  }

  /** Gives what the function returns, and leaves in `G` whatever it did there. */
  runInPlace({ call, kind }: Effect, playerID: string | undefined, args: unknown[]): unknown {
    const context = this.context(playerID);
    this.changes++;
    this.events.enter(kind, this.ctx);
    const returned = this.isOldStyle
      ? call(this.G, context, ...args)
      : args.length === 1
        ? call(context, args[0])
        : call(context, ...args);
    this.events.leave();
    return returned;
  }

  /** A plugin's wrapper expects what it wraps to leave its `G` alone, and to return the next. */
  wrap(hook: Hook, kind: HookKind): Hook {
    const wrappers = this.config.plugins?.filter((plugin) => plugin.fnWrap) ?? [];
    if (wrappers.length === 0) return hook;
    const pure: Hook = (first, ...rest) => {
      const G = copy(this.isOldStyle ? first : (first as { G: unknown }).G);
      const returned = hook(this.isOldStyle ? G : { ...(first as object), G }, ...rest);
      return returned === undefined ? G : returned;
    };
    return wrappers.reduce((inner, plugin) => plugin.fnWrap?.(inner, kind) as Hook, pure);
  }
}
