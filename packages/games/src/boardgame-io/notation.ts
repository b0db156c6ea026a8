import { InputError, Random } from '@x/core';
import { show } from '../user-game/rules';
import { copyCtx } from './flow/caller';
import type { Flow } from './flow/flow';
import { isSame } from './flow/json';
import { setActivePlayers, usesStages } from './flow/stages';
import type { Ctx, State } from './flow/types';
import { seatOrder } from './flow/play-order';

type Written = Partial<Ctx> & Pick<State, 'G' | 'plugins'> & { ctx?: Partial<Ctx> };

const placeOf = ({ playOrder, currentPlayer }: Ctx): number =>
  playOrder.findIndex((player) => String(player) === currentPlayer);

const isSameOrder = (order: Ctx['playOrder'], other: Ctx['playOrder']): boolean =>
  order.length === other.length && order.every((player, place) => player === other[place]);

/** States as JSON, and back. What the JSON leaves out is as at the start of a game. */
export class Notation {
  private readonly hasPhases: boolean;
  /** Whether some turn begins with a stage. */
  private readonly hasStages: boolean;
  private readonly countsMoves: boolean;
  private readonly readsTurn: boolean;

  constructor(
    private readonly flow: Flow,
    reads: ReadonlySet<unknown>,
    private first?: State,
  ) {
    const phases = [...flow.phases.byName.values()];
    this.hasPhases = phases.length > 1;
    this.hasStages = phases.some((phase) => phase.activePlayers);
    this.readsTurn = reads.has('turn');
    this.countsMoves =
      reads.has('numMoves') || phases.some(({ minMoves, maxMoves }) => minMoves > 0 || maxMoves > 0);
  }

  /** `G`, `currentPlayer`, and whatever else the rest of the game depends on. */
  essence({ G, ctx, plugins }: State): Written {
    const written: Written = { G, currentPlayer: ctx.currentPlayer };
    const { playOrder } = this.start().ctx;
    if (this.hasPhases) written.phase = ctx.phase;
    if (this.readsTurn) written.turn = ctx.turn;
    if (this.countsMoves && ctx.numMoves > 0 && ctx.gameover === undefined) written.numMoves = ctx.numMoves;
    if (!isSameOrder(ctx.playOrder, playOrder)) written.playOrder = ctx.playOrder;
    if (ctx.playOrderPos !== placeOf(ctx)) written.playOrderPos = ctx.playOrderPos;
    if (this.hasStages || usesStages(ctx)) {
      for (const [key, value] of Object.entries(ctx))
        if (/activePlayers/i.test(key)) Object.assign(written, { [key]: value });
    }
    if (plugins) written.plugins = plugins;
    if (ctx.gameover !== undefined) written.gameover = ctx.gameover;
    return written;
  }

  /** The essence in a simple game, less an ending that follows from it; otherwise the whole `ctx`. */
  write(state: State): Written {
    const { G, ctx, plugins } = state;
    if (this.hasPhases || this.hasStages || this.flow.caller.plugins || usesStages(ctx))
      return { G, currentPlayer: ctx.currentPlayer, ctx, plugins };
    const written = this.essence(state);
    if (ctx.gameover === undefined) return written;
    const open = { ...written, gameover: undefined };
    return isSame(this.read(open).ctx.gameover, ctx.gameover) ? open : written;
  }

  read(json: unknown): State {
    const { flow } = this;
    const { G, currentPlayer, ctx: whole, plugins, ...parts } = json as Written;
    const given = { ...parts, ...whole };
    const ctx = copyCtx({
      ...this.start().ctx,
      gameover: undefined,
      ...given,
      currentPlayer: String(currentPlayer),
    });
    this.check(ctx, currentPlayer);
    if (given.playOrderPos === undefined) ctx.playOrderPos = placeOf(ctx);
    if (given.activePlayers === undefined)
      setActivePlayers(ctx, flow.turns.phase(ctx.phase).activePlayers ?? {});
    const state = this.lean({ G, ctx, plugins: { ...this.start().plugins, ...plugins } });
    if (ctx.gameover === undefined) ctx.gameover = flow.ending(state) || undefined;
    return state;
  }

  /** Without the data of plugins that never look at it, which may be a time or a random name. */
  lean({ G, ctx, plugins }: State): State {
    const kept = this.flow.caller.plugins?.kept(plugins);
    return kept ? { G, ctx, plugins: kept } : { G, ctx };
  }

  private start(): State {
    return (this.first ??= this.flow.start(new Random(1)));
  }

  private check(ctx: Ctx, currentPlayer: unknown): void {
    const players = seatOrder(this.flow.match.numPlayers);
    if (!players.includes(ctx.currentPlayer)) {
      const choices = players.length > 2 ? `from "0" to "${players.at(-1)}"` : players.map(show).join(' or ');
      throw new InputError(`currentPlayer must be ${choices}, not ${show(currentPlayer)}`);
    }
    if (ctx.numPlayers !== players.length)
      throw new InputError(
        `the position is of ${show(ctx.numPlayers)} players, and the game of ${players.length}`,
      );
    const count = (['turn', 'numMoves', 'playOrderPos'] as const).find((key) => !Number.isInteger(ctx[key]));
    if (count) throw new InputError(`${count} must be a whole number, not ${show(ctx[count])}`);
    if (!Array.isArray(ctx.playOrder))
      throw new InputError(`playOrder must be a list of players, not ${show(ctx.playOrder)}`);
    this.flow.turns.phase(ctx.phase);
  }
}
