import type { HookKind } from './phases';
import type { Ctx } from './types';

const ON_END: HookKind[] = ['TURN_ON_END', 'PHASE_ON_END'];

/** For each event, the hooks that may not call it, and the field of `ctx` whose change makes it stale. */
const EVENTS: Record<string, { barred: HookKind[]; until?: 'turn' | 'phase' }> = {
  endTurn: { barred: ON_END, until: 'turn' },
  pass: { barred: [] },
  endGame: { barred: [] },
  endPhase: { barred: ['PHASE_ON_END'], until: 'phase' },
  setPhase: { barred: ['PHASE_ON_END'], until: 'phase' },
  setActivePlayers: { barred: [...ON_END, 'PHASE_ON_BEGIN'], until: 'turn' },
  setStage: { barred: [...ON_END, 'PHASE_ON_BEGIN', 'TURN_ON_BEGIN'], until: 'turn' },
  endStage: { barred: [...ON_END, 'PHASE_ON_BEGIN', 'TURN_ON_BEGIN'], until: 'turn' },
};

/** Beyond this, boardgame.io takes one action's turns for an endless loop. */
const MAX_TURNS_A_PLAYER = 100;

export const isEvent = (name: string): boolean => Object.hasOwn(EVENTS, name);

interface Called {
  name: string;
  rule: (typeof EVENTS)[string];
  argument: unknown;
  from: HookKind | undefined;
  turn: number;
  phase: string | null;
}

/** The `events` that rules call. They take effect when the action's own flow has run its course. */
export class EventQueue {
  readonly api = Object.fromEntries(
    Object.entries(EVENTS).map(([name, rule]) => [
      name,
      (argument: unknown): void => {
        const { from, turn, phase } = this;
        this.called[this.count++] = { name, rule, argument, from, turn, phase };
      },
    ]),
  );
  private readonly called: Called[] = [];
  private count = 0;
  private from: HookKind | undefined;
  private firstTurn = 0;
  private turn = 0;
  private phase: string | null = null;

  reset(ctx: Ctx): void {
    this.count = 0;
    this.firstTurn = ctx.turn;
    this.enter(undefined, ctx);
  }

  enter(kind: HookKind | undefined, { turn, phase }: Ctx): void {
    this.from = kind;
    this.turn = turn;
    this.phase = phase;
  }

  leave(): void {
    this.from = undefined;
  }

  get isEmpty(): boolean {
    return this.count === 0;
  }

  /** Whether all that was called is a move's `endTurn()`. */
  get onlyEndsTurn(): boolean {
    if (this.count !== 1) return false;
    const { name, from, argument } = this.called[0];
    return name === 'endTurn' && from === 'MOVE' && argument === undefined;
  }

  /** Is false if an event came from where it may not, which makes the whole action invalid. */
  drain(ctx: Ctx, flow: { handle(name: string, argument: unknown): void }): boolean {
    for (let index = 0; index < this.count; index++) {
      const { name, rule, argument, from, turn, phase } = this.called[index];
      if (!from || this.turn - this.firstTurn >= MAX_TURNS_A_PLAYER * ctx.numPlayers) return false;
      if (ctx.gameover) break;
      if (from !== 'MOVE' && rule.barred.includes(from)) return false;
      const isStale =
        rule.until === 'turn' ? turn !== ctx.turn : rule.until === 'phase' && phase !== ctx.phase;
      if (!isStale) flow.handle(name, argument);
    }
    return true;
  }
}
