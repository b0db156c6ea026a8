import { InputError, Random, RulesError } from '@x/core';
import { type AdaptedRules, PLY_LIMIT, show } from '../user-game/rules';
import { DirectFlow, NEEDS_REDUCER } from './direct';
import { readGameover } from './gameover';
import { actingPlayer, type ReducerFlow, reducerFlow } from './reducer';
import { type Action, type Config, type Ctx, INVALID_MOVE, type State } from './types';

export interface BoardgameOptions<G = never> {
  /** Gives the module `boardgame.io/internal`. Called only for a game with phases, stages or plugins. */
  internals?(): object;
  /** Turns `ctx.gameover` into 1, 0 or -1 for player '0'. */
  readResult?(gameover: never): number;
  /** For player '0'. */
  evaluate?(G: G): number;
  cells?(G: G): readonly unknown[];
  grid?: { rows: number; cols: number };
}

/** `trusted` marks a state reached by play, whose moves need no checking if the probe found all listed moves valid. */
type PlayState = State & { trusted?: boolean; forfeit?: number };

const PROBE_STEPS = 20_000;
/** What one step through the reducer costs, in direct steps. */
const REDUCER_COST = 25;

const isPlainMove = (listed: Record<string, unknown>): boolean =>
  typeof listed?.move === 'string' && Array.isArray(listed.args);

function toAction(listed: Record<string, unknown>): Action {
  const raw = listed?.payload as { type: string; args?: unknown } | undefined;
  const given = raw ? raw.args : listed?.args;
  const args = Array.isArray(given) ? given : given === undefined ? [] : [given];
  if (raw) return listed.type === 'GAME_EVENT' ? { event: raw.type, args } : { move: raw.type, args };
  if (typeof listed?.move === 'string') return { move: listed.move, args };
  if (typeof listed?.event === 'string') return { event: listed.event, args };
  throw new RulesError(`ai.enumerate must list {move, args} or {event, args}, not ${show(listed)}`);
}

/** An unchanged boardgame.io game as plain rules. */
export class BoardgameRules implements AdaptedRules<PlayState, Action> {
  readonly name: string;
  readonly grid: BoardgameOptions['grid'];
  readonly evaluate: ((state: State) => number) | undefined;
  readonly cells: ((state: State) => readonly unknown[]) | undefined;
  readonly adapter = {
    write: this.write.bind(this),
    read: this.read.bind(this),
    writeMove: toAction,
    visible: (state: State): unknown => state.G,
  };
  private readonly direct: DirectFlow | undefined;
  private reducer: ReducerFlow | undefined;
  /** The counters in `ctx` that the rules depend on, and so belong in a position's notation. */
  private readonly counters = new Set<'turn' | 'numMoves'>();
  private listsInvalidMoves = false;
  private work = 0;

  constructor(
    private readonly config: Config,
    private readonly options: BoardgameOptions,
  ) {
    const { evaluate, cells } = options;
    const { turn, phases = {}, plugins = [], minPlayers = 2, maxPlayers = 2 } = config;
    if (minPlayers > 2 || maxPlayers < 2)
      throw new InputError(
        `the game is for ${minPlayers > 2 ? `${minPlayers} or more players` : 'one player'}, and only games of two are supported`,
      );
    if (typeof config.ai?.enumerate !== 'function')
      throw new InputError('a boardgame.io game needs ai.enumerate, which lists its moves');
    this.name = config.name ?? 'default';
    this.grid = options.grid;
    this.evaluate = evaluate && (({ G }) => evaluate(G as never));
    this.cells = cells && (({ G }) => cells(G as never));
    this.direct =
      Object.keys(phases).length + plugins.length === 0 && !turn?.activePlayers
        ? new DirectFlow(config)
        : undefined;
    if (Math.max(turn?.minMoves ?? 0, turn?.maxMoves ?? 0, turn?.moveLimit ?? 0) > 0)
      this.counters.add('numMoves');
    this.probe();
  }

  start(): PlayState {
    const state = this.direct?.start() ?? NEEDS_REDUCER;
    return state === NEEDS_REDUCER ? this.viaReducer().start() : state;
  }

  turn(state: State): number {
    return actingPlayer(state) === '0' ? 0 : 1;
  }

  moves(state: PlayState): Action[] {
    const listed = this.enumerate(state);
    return state.trusted ? listed : listed.filter((action) => this.step(state, action) !== INVALID_MOVE);
  }

  play(state: PlayState, action: Action): PlayState {
    const next = this.step(state, action);
    // An invalid move too rare for the probe loses at once, so no search chooses it.
    if (next === INVALID_MOVE) return { ...state, forfeit: this.turn(state) === 0 ? -1 : 1 };
    return { G: next.G, ctx: next.ctx, plugins: next.plugins, trusted: !this.listsInvalidMoves };
  }

  result({ ctx, forfeit }: PlayState): number | undefined {
    return ctx.gameover === undefined
      ? forfeit
      : (this.options.readResult ?? readGameover)(ctx.gameover as never);
  }

  private write({ G, ctx, plugins }: State): object {
    const written: Record<string, unknown> = { G, currentPlayer: ctx.currentPlayer };
    if (!this.direct || ctx.activePlayers) return { ...written, ctx, plugins };
    if (this.counters.has('turn')) written.turn = ctx.turn;
    if (ctx.gameover !== undefined && !this.config.endIf?.({ G, ctx })) written.gameover = ctx.gameover;
    else if (ctx.gameover === undefined && this.counters.has('numMoves') && ctx.numMoves > 0)
      written.numMoves = ctx.numMoves;
    return written;
  }

  private read(json: unknown): State {
    const {
      G,
      currentPlayer: given,
      ctx: saved,
      plugins,
      ...counters
    } = json as Partial<State> & Partial<Ctx>;
    const currentPlayer = String(given);
    if (currentPlayer !== '0' && currentPlayer !== '1')
      throw new InputError(`currentPlayer must be "0" or "1", not ${show(given)}`);
    const start = this.start();
    const ctx = {
      ...start.ctx,
      playOrderPos: start.ctx.playOrder.indexOf(currentPlayer),
      ...counters,
      ...saved,
      currentPlayer,
    };
    const gameover = ctx.gameover ?? (this.config.endIf?.({ G, ctx }) || undefined);
    return {
      ...start,
      ...(plugins && { plugins }),
      G,
      ctx: gameover === undefined ? ctx : { ...ctx, gameover },
    };
  }

  private enumerate(state: State): Action[] {
    const ctx = this.direct?.watch?.(state.ctx) ?? state.ctx;
    const listed = (this.config.ai as Required<Config>['ai']).enumerate(state.G, ctx, actingPlayer(state));
    return listed.every(isPlainMove) ? (listed as Action[]) : listed.map(toAction);
  }

  private step(state: State, action: Action): State | typeof INVALID_MOVE {
    const next = this.direct && !state.ctx.activePlayers ? this.direct.step(state, action) : NEEDS_REDUCER;
    this.work += next === NEEDS_REDUCER ? REDUCER_COST : 1;
    return next === NEEDS_REDUCER
      ? this.viaReducer().step(
          { G: state.G, ctx: state.ctx, ...(state.plugins && { plugins: state.plugins }) },
          action,
        )
      : next;
  }

  private viaReducer(): ReducerFlow {
    return (this.reducer ??= reducerFlow(this.config, this.options.internals));
  }

  /** Plays some games, trying every listed move, to learn what the rules read, hide and get wrong. */
  private probe(): void {
    const random = new Random(1);
    const noteRead = (ctx: Ctx, key: keyof Ctx): unknown =>
      key === 'turn' || key === 'numMoves' ? this.counters.add(key) && ctx[key] : ctx[key];
    if (this.direct) this.direct.watch = (ctx) => new Proxy(ctx, { get: noteRead });
    let state: State | undefined;
    try {
      for (let ply = 0; this.work++ < PROBE_STEPS; ply++) {
        const current: State = state ?? this.start();
        this.checkNothingHidden(current);
        const listed =
          current.ctx.gameover === undefined && ply % PLY_LIMIT < PLY_LIMIT - 1
            ? this.enumerate(current)
            : [];
        const valid = listed
          .map((action) => this.step(current, action))
          .filter((next) => next !== INVALID_MOVE);
        this.listsInvalidMoves ||= valid.length < listed.length;
        state = valid[random.below(valid.length)];
      }
    } catch (error) {
      // Any other fault of the rules is for `verifyRules` to report, with the line that leads to it.
      if (error instanceof InputError) throw error;
    }
    if (this.direct) this.direct.watch = undefined;
  }

  private checkNothingHidden({ G, ctx }: State): void {
    const { playerView } = this.config;
    if (
      playerView &&
      ['0', '1'].some((playerID) => JSON.stringify(playerView({ G, ctx, playerID })) !== JSON.stringify(G))
    ) {
      throw new RulesError(
        "the game's playerView hides part of G. Hidden information is not supported: a search would see the other hand",
      );
    }
  }
}
