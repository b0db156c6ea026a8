import { InputError, MAX_SEATS, Random, RulesError, type Weights } from '@x/core';
import { type AdaptedRules, resultOf, show } from '../user-game/rules';
import { listActions, toAction } from './actions';
import { actingPlayer, Flow } from './flow/flow';
import type { Action, Chance, Config, Enumerate, State } from './flow/types';
import { gameoverReader } from './gameover';
import { missingMoves, type Origin } from './missing-moves';
import { Notation } from './notation';
import { probe, probeStart, type Watch } from './probe';
import { isOldVersion, looksOldStyle } from './signature';
import { untraced } from './untraced';

export interface BoardgameOptions<G = never> {
  /** Stands in for `ai.enumerate`. It may list invalid moves. */
  enumerate?(G: G, ctx: never, playerID: string): readonly object[];
  /** The second argument of `setup`. */
  setupData?: unknown;
  /** Two by default, or the nearest number that the game allows. */
  numPlayers?: number;
  /** Such as '0.49', for `(G, ctx, ...args)`. By default the rules' own parameters tell. */
  boardgameVersion?: string;
  /** For a game that uses `random` too rarely for a trial to notice. */
  chance?: boolean;
  /** After so many moves the game is drawn. 1,000 by default. */
  maxPlies?: number;
  /** Turns `ctx.gameover` into 1, 0 or -1 for player '0', or into a score for each player. */
  readResult?(gameover: never, G: G): number | readonly number[];
  /** For player '0', or a value for each player. */
  evaluate?(G: G, weights: Weights): number | readonly number[];
  /** Numbers by name, which `evaluate` receives and the method `ga` tunes. */
  weights?: Weights;
  cells?(G: G): readonly unknown[];
  grid?: { rows: number; cols: number };
  /** @deprecated Never called: no game needs boardgame.io's reducer. */
  internals?(): object;
}

/** `trusted` marks a state reached by play, where only the moves that the probe found doubtful are checked. */
type PlayState = State & { trusted?: boolean };

export type BoardgameRules = AdaptedRules<PlayState, Action> &
  Required<Pick<AdaptedRules<PlayState, Action>, 'adapter'>>;

function unexpectedRoll(): never {
  throw new RulesError(
    'the game uses `random` where trial games never did; export `chance = true` beside it',
  );
}

const NO_CHANCE: Chance = { below: unexpectedRoll, float: unexpectedRoll, shuffle: unexpectedRoll };

function countPlayers({ minPlayers = 1, maxPlayers = Infinity }: Config, wanted: number | undefined): number {
  const count = wanted ?? Math.max(minPlayers, Math.min(2, maxPlayers));
  if (!Number.isInteger(count) || count < 1 || count > MAX_SEATS)
    throw new InputError(`numPlayers must be a whole number from 1 to ${MAX_SEATS}, not ${show(count)}`);
  if (count < minPlayers)
    throw new InputError(`numPlayers is ${count}, but the game's minPlayers is ${minPlayers}`);
  if (count > maxPlayers)
    throw new InputError(`numPlayers is ${count}, but the game's maxPlayers is ${maxPlayers}`);
  return count;
}

function flowOf(config: Config, { numPlayers: wanted, setupData, boardgameVersion }: BoardgameOptions): Flow {
  const numPlayers = countPlayers(config, wanted);
  const complaint = config.validateSetupData?.(setupData, numPlayers);
  if (complaint !== undefined) throw new InputError(`the game turns down its setupData: ${complaint}`);
  const isOldStyle =
    boardgameVersion === undefined ? looksOldStyle(config) === true : isOldVersion(boardgameVersion);
  return new Flow(config, { numPlayers, setupData, isOldStyle });
}

/** An unchanged boardgame.io game as plain rules. */
export function adaptBoardgame(config: Config, options: BoardgameOptions, origin?: Origin): BoardgameRules {
  const flow = flowOf(config, options);
  const players = flow.match.numPlayers;
  const readAnyGameover = gameoverReader(players);
  const { evaluate, weights, cells, grid, maxPlies, readResult = readAnyGameover } = options;
  const enumerate = (options.enumerate ?? config.ai?.enumerate?.bind?.(config.ai)) as Enumerate | undefined;
  const watch: Watch = origin?.watch ?? ((_, call) => call);
  probeStart(flow, watch);
  if (enumerate === undefined) throw missingMoves(flow, origin);
  const wrong = Object.entries({ enumerate, readResult }).find(([, given]) => typeof given !== 'function');
  if (wrong) throw new InputError(`${wrong[0]} must be a function, not ${show(wrong[1])}`);

  function result({ G, ctx: { gameover } }: State): number | readonly number[] | undefined {
    if (gameover === undefined) return undefined;
    const loser = (gameover as { invalidMoveBy?: string } | null)?.invalidMoveBy;
    if (loser !== undefined) return readAnyGameover({ loser });
    const read = readResult(gameover as never, G as never);
    if (read === undefined || read === null)
      throw new RulesError(`readResult gives nothing for ${show(gameover)}`);
    return read;
  }

  const readEnding = (state: State): unknown => resultOf({ players, result } as AdaptedRules, state);
  const { reads, isDoubtful, refusesLate, hasChance, isSlow } = probe(flow, enumerate, readEnding, watch);
  const notation = new Notation(flow, reads);
  const chance = hasChance || options.chance === true;
  const validAmong = (state: State, actions: readonly Action[]): Action[] =>
    refusesLate
      ? actions.filter((action) => flow.step(state, action, new Random(1)))
      : flow.accepted(state, actions);
  const stepUntraced = (state: State, action: Action): State | undefined =>
    untraced(() => flow.step(state, action, NO_CHANCE));
  const reached = (state: State): PlayState => ({
    G: state.G,
    ctx: state.ctx,
    plugins: state.plugins && notation.lean(state).plugins,
    trusted: true,
  });

  return {
    name: config.name ?? 'default',
    players,
    chance,
    maxPlies,
    start: (random) => reached(flow.start(random ?? NO_CHANCE)),
    turn({ ctx }) {
      const player = actingPlayer(ctx);
      return player === '0' ? 0 : player === '1' ? 1 : Number(player);
    },
    moves(state) {
      const listed = listActions(enumerate, state);
      if (!state.trusted) return validAmong(state, listed);
      if (!isDoubtful || !listed.some(isDoubtful)) return listed;
      const valid = new Set(validAmong(state, listed.filter(isDoubtful)));
      return listed.filter((action) => valid.has(action) || !isDoubtful(action));
    },
    play(state, action, random) {
      const next =
        isSlow && !chance ? stepUntraced(state, action) : flow.step(state, action, random ?? NO_CHANCE);
      // An invalid move too rare for the probe loses at once, so no search chooses it.
      if (!next)
        return { ...state, ctx: { ...state.ctx, gameover: { invalidMoveBy: actingPlayer(state.ctx) } } };
      return reached(next);
    },
    result,
    evaluate: evaluate && (({ G }, given) => evaluate(G as never, given)),
    // A file of rules may well export `weights` for some use of its own.
    weights: evaluate && weights,
    cells: cells && (({ G }) => cells(G as never)),
    grid,
    adapter: {
      write: (state) => notation.write(state),
      essence: (state) => notation.essence(state),
      read: (json) => notation.read(json),
      readVariant: (json) => reached(notation.read(json)),
      writeMove: toAction,
      visible: ({ G }) => G,
    },
  };
}
