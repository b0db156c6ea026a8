// boardgame.io's rules of play without its reducer, which is hundreds of times slower.
import { Random, RulesError } from '@x/core';
import { Caller, copyCtx } from './caller';
import { isEvent } from './events';
import { GameEnd } from './game-end';
import { copy, isSame } from './json';
import { type Move, movesOpenTo, type MoveTable, type Phases, readPhases } from './phases';
import { seatOrder } from './play-order';
import { countMove } from './stages';
import { Turns } from './turns';
import { type Action, type Chance, type Config, type Ctx, INVALID_MOVE, type State } from './types';

export interface Match {
  numPlayers: number;
  setupData: unknown;
  /** Whether the rules take `(G, ctx, ...args)`. */
  isOldStyle: boolean;
}

/** The player who must act: in a stage that need not be the one whose turn it is. */
export function actingPlayer({ activePlayers, currentPlayer, phase, gameover }: Ctx): string {
  if (!activePlayers || gameover !== undefined) return currentPlayer;
  const active = Object.keys(activePlayers);
  if (active.length === 0) throw new RulesError('ctx.activePlayers is empty, so no player can move');
  if (active.length > 1) {
    const stage = activePlayers[active[0]];
    const place = stage ? ` in the stage "${stage}"` : phase ? ` in the phase "${phase}"` : '';
    throw new RulesError(
      `players ${active.join(' and ')} are active at once${place}. Simultaneous moves are not supported`,
    );
  }
  return active[0];
}

export class Flow {
  readonly caller: Caller;
  readonly phases: Phases;
  readonly turns: Turns;
  /** Whether the last step got no further than the move's own function. */
  wasRefusedByMove = false;
  /** Whether a move has been caught changing `G` before it declared itself invalid. */
  private leavesTraces = false;
  private readonly last: { name: string; moves?: MoveTable; move?: Move } = {
    name: '',
    moves: undefined,
    move: undefined,
  };

  constructor(
    readonly config: Config,
    readonly match: Match,
  ) {
    const caller = (this.caller = new Caller(config, match.isOldStyle));
    this.phases = readPhases(config, (hook, kind) => caller.wrap(hook, kind));
    this.turns = new Turns(caller, this.phases, new GameEnd(caller, config.endIf));
  }

  /** What `ctx` holds before the first phase begins. */
  private blankCtx(): Ctx {
    return {
      numPlayers: this.match.numPlayers,
      turn: 0,
      currentPlayer: '0',
      playOrder: seatOrder(this.match.numPlayers),
      playOrderPos: 0,
      phase: this.phases.first,
      activePlayers: null,
      _activePlayersMinMoves: null,
      _activePlayersMaxMoves: null,
      _activePlayersNumMoves: {},
      _prevActivePlayers: [],
      _nextActivePlayers: null,
      numMoves: 0,
    };
  }

  start(chance: Chance): State {
    const { caller } = this;
    const blank = { G: {}, ctx: this.blankCtx() };
    this.open({ ...blank, plugins: caller.plugins?.setUp(blank) }, undefined, chance);
    if (this.config.setup) caller.G = copy(this.config.setup(caller.context(), copy(this.match.setupData)));
    this.turns.startGame();
    const state = this.close();
    if (state) return state;
    throw new RulesError(
      'the start of the game is invalid: a plugin says so, or an event is called from a place that may not call it',
    );
  }

  /** The next state, or nothing if the action is invalid. */
  step(state: State, action: Action, chance: Chance): State | undefined {
    const { caller, turns } = this;
    const player = actingPlayer(state.ctx);
    this.open(state, player, chance);
    if ('move' in action) {
      const phase = turns.phase(state.ctx.phase);
      const move = this.moveNamed(action.move, movesOpenTo(phase, state.ctx, player));
      this.wasRefusedByMove = !move || !caller.run(move, player, action.args);
      if (!move || this.wasRefusedByMove) return undefined;
      countMove(caller.ctx, player, move.counts);
      if (phase.onMove) caller.run(phase.onMove, player);
      if (turns.afterMove(phase)) return { G: caller.G, ctx: caller.ctx };
    } else {
      this.wasRefusedByMove = false;
      if (isEvent(action.event)) turns.handle(action.event, action.args[0]);
    }
    return this.close();
  }

  /** What `endIf` says of a state, unless it leaves that to chance. */
  ending(state: State): unknown {
    const { caller, config } = this;
    const { rolls } = caller;
    this.open(state, undefined, new Random(1));
    const gameover = config.endIf && caller.ask(config.endIf);
    return caller.rolls === rolls ? gameover : undefined;
  }

  /**
   * The actions whose own function accepts them, in a game without plugins. Most of a long list is often
   * invalid, so they share one copy of `G` for as long as none changes it.
   */
  accepted(state: State, actions: readonly Action[]): Action[] {
    const { caller } = this;
    const player = actingPlayer(state.ctx);
    const moves = movesOpenTo(this.turns.phase(state.ctx.phase), state.ctx, player);
    let copies = 0;
    const renew = (): void => void ((caller.G = copy(state.G)), copies++);
    const accepts = (action: Action): boolean => {
      if (!('move' in action)) return true;
      const move = moves.get(action.move);
      if (!move) return false;
      const returned = caller.runInPlace(move, player, action.args);
      // A move that returns a new `G` has left the old one alone, or Immer would throw.
      if (this.leavesTraces || returned === undefined || returned === caller.G) renew();
      return returned !== INVALID_MOVE;
    };

    this.open(state, player, new Random(1));
    renew();
    const verdicts = actions.map(accepts);
    if (this.leavesTraces) return actions.filter((_, index) => verdicts[index]);
    // A copy that a valid move went on to change could not be checked, so its invalid moves are tried again.
    const doubtful = copies > 1 ? actions.slice(0, verdicts.lastIndexOf(true)) : [];
    const isClean =
      !doubtful.some((action, index) => !verdicts[index] && accepts(action)) && isSame(caller.G, state.G);
    this.leavesTraces = !isClean;
    return isClean ? actions.filter((_, index) => verdicts[index]) : this.accepted(state, actions);
  }

  /** Mostly it is the move that was made last, which spares a look-up. */
  private moveNamed(name: string, moves: MoveTable): Move | undefined {
    const { last } = this;
    if (last.name !== name || last.moves !== moves) {
      last.name = name;
      last.moves = moves;
      last.move = moves.get(name);
    }
    return last.move;
  }

  private open(state: State, player: string | undefined, chance: Chance): void {
    const { caller } = this;
    caller.G = state.G;
    caller.ownsG = false;
    caller.ctx = copyCtx(state.ctx);
    caller.chance = chance;
    caller.changes++;
    caller.events.reset(state.ctx);
    caller.plugins?.open(state, player);
    this.turns.player = player;
  }

  private close(): State | undefined {
    const { caller } = this;
    if (!caller.events.drain(caller.ctx, this.turns)) return undefined;
    const state = { G: caller.G, ctx: caller.ctx };
    return caller.plugins ? caller.plugins.close(state) : state;
  }
}
