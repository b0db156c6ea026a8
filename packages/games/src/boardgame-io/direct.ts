// boardgame.io's flow for a game without phases, stages or plugins, without its reducer, which is hundreds of times slower.
import { RulesError } from '@x/core';
import {
  type Action,
  type Config,
  type Ctx,
  type Hook,
  INVALID_MOVE,
  type State,
  USES_CHANCE,
} from './types';

/** The direct path met something that only the reducer can do. */
export const NEEDS_REDUCER = Symbol('needs the reducer');

const EVENT_NAMES = [
  'endTurn',
  'endGame',
  'pass',
  'endPhase',
  'setPhase',
  'endStage',
  'setStage',
  'setActivePlayers',
];
const log = { setMetadata(): void {} };
const random = new Proxy(
  {},
  {
    get: () => () => {
      throw new RulesError(USES_CHANCE);
    },
  },
);

/** Copies a row that the board holds twice as two rows, as Immer's drafts do. */
function copy(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const items = value.slice();
    for (let index = 0; index < items.length; index++)
      if (typeof items[index] === 'object') items[index] = copy(items[index]);
    return items;
  }
  const fields: Record<string, unknown> = {};
  for (const key in value) fields[key] = copy((value as Record<string, unknown>)[key]);
  return fields;
}

export class DirectFlow {
  /** Lets a caller see which parts of `ctx` the rules read. */
  watch: ((ctx: Ctx) => Ctx) | undefined;
  private G: unknown;
  private ctx!: Ctx;
  private needsReducer = false;
  private readonly queued: { event: string; argument: unknown }[] = [];
  private readonly events = Object.fromEntries(
    EVENT_NAMES.map((event) => [event, (argument: unknown) => void this.queued.push({ event, argument })]),
  );
  private readonly turn: NonNullable<Config['turn']>;

  constructor(private readonly config: Config) {
    const { turn = {} } = config;
    this.turn = turn.moveLimit
      ? { ...turn, minMoves: turn.moveLimit, maxMoves: turn.moveLimit }
      : { ...turn };
  }

  start(): State | typeof NEEDS_REDUCER {
    const playOrder = ['0', '1'];
    this.begin(undefined, {
      numPlayers: 2,
      playOrder,
      playOrderPos: 0,
      currentPlayer: '0',
      turn: 0,
      numMoves: 0,
      phase: null,
      activePlayers: null,
    });
    this.G = copy(this.call(this.config.setup) ?? {});
    if (this.turn.order?.playOrder || (this.call(this.turn.order?.first) ?? 0) !== 0 || this.endsGame())
      return NEEDS_REDUCER;
    this.startTurn();
    return this.queued.length > 0 ? NEEDS_REDUCER : { G: this.G, ctx: this.ctx };
  }

  step(state: State, action: Action): State | typeof INVALID_MOVE | typeof NEEDS_REDUCER {
    this.begin(copy(state.G), state.ctx);
    if ('event' in action) this.queued.push({ event: action.event, argument: action.args[0] });
    else if (!this.makeMove(action.move, action.args)) return INVALID_MOVE;

    // A move's own events count only after it. Those of hooks follow finer rules, which the reducer knows.
    const ownEvents = this.queued.length;
    if ('move' in action) this.afterMove();
    for (let index = 0; index < ownEvents && this.ctx.gameover === undefined; index++) {
      const { event, argument } = this.queued[index];
      if (event === 'endGame') this.endGame(argument === undefined ? true : argument);
      else if (event !== 'endTurn') return NEEDS_REDUCER;
      else if (this.ctx.turn === state.ctx.turn) this.endTurn(argument);
    }
    return this.needsReducer || this.queued.length > ownEvents ? NEEDS_REDUCER : { G: this.G, ctx: this.ctx };
  }

  private begin(G: unknown, ctx: Ctx): void {
    this.G = G;
    // Spelled out, since a spread here costs as much as a whole move.
    const { playOrder, playOrderPos, currentPlayer, turn, numMoves } = ctx;
    this.ctx = {
      numPlayers: 2,
      playOrder,
      playOrderPos,
      currentPlayer,
      turn,
      numMoves,
      phase: null,
      activePlayers: null,
    };
    this.needsReducer = false;
    while (this.queued.length > 0) this.queued.pop();
  }

  private context(): object {
    return {
      G: this.G,
      ctx: this.watch?.(this.ctx) ?? this.ctx,
      playerID: this.ctx.currentPlayer,
      events: this.events,
      random,
      log,
    };
  }

  private call(hook: Hook | undefined): unknown {
    return hook?.(this.context());
  }

  /** A hook may change `G` or return a new one, which may share parts with older states. */
  private adopt(returned: unknown): void {
    if (returned !== undefined && returned !== this.G) this.G = copy(returned);
  }

  private makeMove(name: string, args: unknown[]): boolean {
    const move = this.config.moves?.[name];
    if (!move) return false;
    const returned = (typeof move === 'function' ? move : move.move)(this.context(), ...args);
    if (returned === INVALID_MOVE) return false;
    this.adopt(returned);
    if (typeof move === 'function' || !move.noLimit) this.ctx.numMoves++;
    return true;
  }

  private afterMove(): void {
    this.adopt(this.call(this.turn.onMove));
    if (this.endsGame()) return;
    const ending = this.ctx.numMoves >= (this.turn.maxMoves || Infinity) || this.call(this.turn.endIf);
    if (ending) this.endTurn(ending);
  }

  private endTurn(argument: unknown): void {
    const { ctx, turn } = this;
    if (ctx.numMoves < (turn.minMoves ?? 0)) return;
    this.adopt(this.call(turn.onEnd));
    if (turn.onEnd && this.endsGame()) return;
    const next =
      !argument || argument === true
        ? turn.order
          ? this.call(turn.order.next)
          : 1 - ctx.playOrderPos
        : ctx.playOrder.indexOf((argument as { next: string }).next);
    this.needsReducer ||= next !== 0 && next !== 1;
    if (this.needsReducer) return;
    ctx.playOrderPos = next as number;
    ctx.currentPlayer = ctx.playOrder[ctx.playOrderPos];
    if (!this.endsGame()) this.startTurn();
  }

  private startTurn(): void {
    this.ctx.turn++;
    this.ctx.numMoves = 0;
    this.adopt(this.call(this.turn.onBegin));
    this.endsGame();
  }

  private endsGame(): boolean {
    const gameover = this.call(this.config.endIf);
    if (gameover) this.endGame(gameover);
    return Boolean(gameover);
  }

  private endGame(gameover: unknown): void {
    this.ctx.gameover = gameover;
    this.adopt(this.call(this.config.onEnd));
  }
}
