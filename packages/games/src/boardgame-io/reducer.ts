import { InputError, RulesError } from '@x/core';
import { type Action, type Config, INVALID_MOVE, type State, USES_CHANCE } from './types';

interface FullState extends State {
  plugins: Record<string, { data: { prngstate?: unknown } }>;
  transients?: { error?: unknown };
}

interface Internals {
  InitializeGame(options: { game: Config; numPlayers: number }): FullState;
  CreateGameReducer(options: { game: Config }): (state: FullState, action: object) => FullState;
}

export interface ReducerFlow {
  start(): State;
  step(state: State, action: Action): State | typeof INVALID_MOVE;
}

/** The player who must act: in a stage that need not be the one whose turn it is. */
export function actingPlayer({ ctx }: State): string {
  if (!ctx.activePlayers) return ctx.currentPlayer;
  const active = Object.keys(ctx.activePlayers);
  if (active.length > 1)
    throw new RulesError('both players are active at once. Simultaneous moves are not supported');
  return active[0] ?? ctx.currentPlayer;
}

export const reduxAction = (action: Action, playerID: string): object =>
  'move' in action
    ? { type: 'MAKE_MOVE', payload: { type: action.move, args: action.args, playerID } }
    : { type: 'GAME_EVENT', payload: { type: action.event, args: action.args, playerID } };

/** The reducer reports every invalid move on the console, and search tries many. */
function quietly<Value>(run: () => Value): Value {
  const { console: output } = globalThis;
  const { error, log } = output;
  output.error = output.log = (): void => {};
  try {
    return run();
  } finally {
    Object.assign(output, { error, log });
  }
}

export function reducerFlow(config: Config, loadInternals: (() => object) | undefined): ReducerFlow {
  if (!loadInternals) {
    throw new InputError(
      "this game's phases, stages or plugins need boardgame.io's reducer: pass `internals: () => internals`, imported from 'boardgame.io/internal'",
    );
  }
  const { InitializeGame, CreateGameReducer } = loadInternals() as Internals;
  // boardgame.io fills in its defaults in place.
  const game = { ...config, turn: { ...config.turn }, disableUndo: true, seed: 0 };
  const initial = InitializeGame({ game, numPlayers: 2 });
  const reduce = CreateGameReducer({ game });

  function essence({ G, ctx, plugins }: FullState): State {
    if (plugins.random.data.prngstate) throw new RulesError(USES_CHANCE);
    return config.plugins?.length ? { G, ctx, plugins } : { G, ctx };
  }

  return {
    start: () => essence(initial),
    step(state, action) {
      // The reducer counts a stage's moves in place.
      const ctx = structuredClone({ ...initial.ctx, ...state.ctx });
      const full = { ...initial, G: state.G, ctx, plugins: state.plugins ?? initial.plugins } as FullState;
      const next = quietly(() => reduce(full, reduxAction(action, actingPlayer(state))));
      return next.transients?.error ? INVALID_MOVE : essence(next);
    },
  };
}
