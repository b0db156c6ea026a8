// What follows a move or an event: turns, phases and the game end and begin, in boardgame.io's order.
import { quote, RulesError } from '@x/core';
import type { Caller } from './caller';
import type { GameEnd } from './game-end';
import type { Effect, Phase, Phases } from './phases';
import { advanceOrder, beginOrder, leaveOrder, passOn } from './play-order';
import { enterStage, leaveStage, setActivePlayers } from './stages';
import type { ActivePlayers } from './types';

/** Goes one step, and gives what follows it unless something ends first. */
type Step = (this: Turns, task: Task) => Task | Task[] | undefined;

interface Task {
  step: Step;
  argument: unknown;
  /** The turn, player or phase that the task is about, which may have passed by the time that it runs. */
  subject: unknown;
}

const task = (step: Step, argument?: unknown, subject?: unknown): Task => ({ step, argument, subject });

export class Turns {
  /** Whose action is in hand. */
  player: string | undefined;
  private readonly outside: Phase;

  constructor(
    private readonly caller: Caller,
    private readonly phases: Phases,
    private readonly gameEnd: GameEnd,
  ) {
    this.outside = this.phases.byName.get(null) as Phase;
  }

  phase(name: string | null = this.caller.ctx.phase): Phase {
    const phase = name === null ? this.outside : this.phases.byName.get(name);
    if (!phase) throw new RulesError(`the game has no phase called ${quote(String(name))}`);
    return phase;
  }

  startGame(): void {
    this.process(task(this.beginGame));
  }

  /** Is true if that has dealt with the move's events too, as it does for most moves of most games. */
  afterMove({ isQuiet, minMoves, maxMoves }: Phase): boolean {
    const { ctx, events } = this.caller;
    const gameover = this.gameEnd.check();
    if (isQuiet && this.gameEnd.ignoresCtx() && (events.isEmpty || events.onlyEndsTurn)) {
      if (ctx.numMoves >= minMoves && (!events.isEmpty || (maxMoves > 0 && ctx.numMoves >= maxMoves)))
        passOn(ctx);
      return true;
    }
    const next = this.interruption(this.moved, gameover);
    if (next) this.process(next);
    return false;
  }

  handle(event: string, argument: unknown): void {
    const { turn } = this.caller.ctx;
    if (event === 'endTurn') this.process(task(this.endTurn, argument, turn));
    else if (event === 'pass') this.process(task(this.pass, argument, turn));
    else if (event === 'endGame') this.process(task(this.endGame, argument));
    else if (event === 'endPhase') this.process(task(this.endPhase, undefined, turn));
    else if (event === 'setPhase') this.process(task(this.endPhase, { next: argument }, turn));
    else if (event === 'setActivePlayers') this.process(task(this.activate, argument));
    else this.process(task(this.endStage, event === 'setStage' ? argument : undefined));
  }

  private process(first: Task): void {
    const { ctx } = this.caller;
    let waiting: Task[] | undefined;
    let endedPhases: (string | null)[] | undefined;
    for (let current: Task | undefined = first; current;) {
      const step: Step = current.step;
      if (step === this.endPhase) {
        // Phases that end one another in a circle leave the game in none.
        if (endedPhases?.includes(ctx.phase)) return void (ctx.phase = null);
        (endedPhases ??= []).push(ctx.phase);
      }
      const planned: Task | Task[] | undefined = step.call(this, current);
      if (step === this.endGame) return;
      const next: Task | Task[] | undefined = this.interruption(step, this.gameEnd.check()) ?? planned;
      current =
        waiting || Array.isArray(next) ? (waiting = (waiting ?? []).concat(next ?? [])).shift() : next;
    }
  }

  private interruption(last: Step, gameover: unknown): Task | undefined {
    const { caller } = this;
    if (gameover) return task(this.endGame, gameover);
    const { endIf, maxMoves, endTurnIf } = this.phase();
    const phaseOver = endIf && caller.ask(endIf);
    if (phaseOver) return task(this.endPhase, phaseOver, caller.ctx.turn);
    if (last !== this.moved && last !== this.nextStage && last !== this.activate) return undefined;
    const isOver = (maxMoves > 0 && caller.ctx.numMoves >= maxMoves) || (endTurnIf && caller.ask(endTurnIf));
    return isOver ? task(this.endTurn, isOver, caller.ctx.turn) : undefined;
  }

  private run(hook: Effect | undefined): void {
    if (hook) this.caller.run(hook);
  }

  private beginGame(): Task {
    return task(this.beginPhase);
  }

  private moved(): undefined {}

  private endGame({ argument = true }: Task): undefined {
    this.leavePhase();
    this.caller.ctx.gameover = argument;
    this.run(this.phases.onEnd);
  }

  private beginPhase(): Task {
    this.run(this.phase().onBegin);
    return task(this.beginTurn);
  }

  private endPhase({ argument, subject: turn }: Task): Task {
    const { phase } = this.caller.ctx;
    if (turn === this.caller.ctx.turn) this.leaveTurn();
    this.leavePhase();
    return task(this.nextPhase, argument, phase);
  }

  private leavePhase(): void {
    if (this.caller.ctx.phase !== null) this.run(this.phase().onEnd);
    this.caller.ctx.phase = null;
  }

  private nextPhase({ argument, subject: ended }: Task): Task | undefined {
    const named = (argument as { next?: string } | undefined)?.next;
    if (named && !this.phases.byName.has(named)) return undefined;
    const { next } = this.phase(ended as string | null);
    this.caller.ctx.phase =
      named || ((typeof next === 'function' ? this.caller.ask(next) : next) as string) || null;
    return task(this.beginPhase);
  }

  /** A phase's first turn names no player, and sets up the play order. */
  private beginTurn({ subject: player }: Task): undefined {
    const { caller } = this;
    const { ctx } = caller;
    const { order, activePlayers, onTurnBegin } = this.phase();
    if (player) ctx.currentPlayer = String(player);
    else beginOrder(caller, order);
    if (activePlayers || !player) setActivePlayers(ctx, activePlayers ?? {});
    if (ctx._prevActivePlayers.length > 0) ctx._prevActivePlayers = [];
    ctx.turn++;
    ctx.numMoves = 0;
    this.run(onTurnBegin);
  }

  private endTurn(ending: Task): Task | Task[] | undefined {
    return this.caller.ctx.numMoves < this.phase().minMoves ? undefined : this.pass(ending);
  }

  private pass({ argument, subject: turn }: Task): Task | Task[] | undefined {
    const { caller } = this;
    const { G, ctx } = caller;
    if (turn !== ctx.turn) return undefined;
    const { activePlayers, currentPlayer } = ctx;
    const next = task(this.nextTurn, argument, currentPlayer);
    this.leaveTurn();
    if (!(argument as { remove?: boolean } | undefined)?.remove || leaveOrder(ctx)) return next;
    // When the last player leaves, boardgame.io forgets that the turn ended, and ends the phase.
    [caller.G, caller.ownsG, ctx.activePlayers] = [G, false, activePlayers];
    return [next, task(this.endPhase, undefined, turn)];
  }

  private leaveTurn(): void {
    this.run(this.phase().onTurnEnd);
    this.caller.ctx.activePlayers = null;
  }

  private nextTurn({ argument, subject }: Task): Task {
    const player = advanceOrder(this.caller, this.phase().order, argument, subject);
    if (player === undefined) return task(this.endPhase, undefined, this.caller.ctx.turn);
    return task(this.beginTurn, undefined, player);
  }

  private endStage({ argument }: Task): Task {
    const { ctx } = this.caller;
    const player = this.player ?? ctx.currentPlayer;
    const stage = this.phase().stages.get(ctx.activePlayers?.[player] as string);
    leaveStage(ctx, player);
    return task(this.nextStage, argument || stage?.next || argument, player);
  }

  private nextStage({ argument, subject: player }: Task): undefined {
    enterStage(this.caller.ctx, player as string, argument);
  }

  private activate({ argument }: Task): undefined {
    setActivePlayers(this.caller.ctx, argument as ActivePlayers);
  }
}
