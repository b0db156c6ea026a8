import { type Agent, type Game, InputError, type Position, Random } from '@x/core';
import { GAMES } from '@x/games/internal';
import { agentFor, type AgentReference } from '@x/methods/internal';

/** The rest of a limit is kept for pipes, garbage collection and a search that notices the clock late. */
const THINKING_SHARE = 0.85;
const RESERVE_MS = 30;
const [MIN_MS, MAX_MS] = [1, 3_600_000];
/** A new budget means making the agent again, so one is kept while it is at least this share of the time. */
const KEPT_SHARE = 0.6;
const NEW_SHARE = 0.85;

/** An agent in one game, held to whatever time the other program allows for each move. */
export class TimedAgent {
  /** The agent's own `ms`, or nothing if it has no such setting. */
  private readonly ownMs?: number;
  private current: { ms?: number; agent: Agent; setUpMs: number };

  /** Throws if the agent cannot play this game. */
  constructor(
    readonly game: Game,
    private readonly reference: AgentReference,
  ) {
    this.current = this.make(undefined);
    if ('agent' in reference) return;
    try {
      this.current = this.make(MIN_MS);
    } catch (error) {
      if (error instanceof InputError) return;
      throw error;
    }
    this.ownMs = Number((reference.settings as { ms?: unknown }).ms ?? Infinity);
    // Compiles the kernels before a clock runs.
    this.current.agent.move(game.start(), new Random(1));
  }

  /** The same agent, with some of the game's settings changed. */
  playing(changes: Game['settings']): TimedAgent {
    const { name, settings } = this.game;
    if (Object.entries(changes).every(([key, value]) => settings[key] === value)) return this;
    return new TimedAgent(GAMES[name].create({ ...settings, ...changes }) as Game, this.reference);
  }

  /** The agent's own budget still holds where it is the tighter. */
  move(position: Position, random: Random, allowedMs: number): number {
    const ms = this.budgetWithin(allowedMs);
    if (ms !== this.current.ms) this.current = this.make(ms);
    return this.current.agent.move(position, random);
  }

  private budgetWithin(allowedMs: number): number | undefined {
    if (this.ownMs === undefined || allowedMs === Infinity) return undefined;
    const { ms = 0, setUpMs } = this.current;
    const spare = THINKING_SHARE * Math.min(allowedMs, MAX_MS) - RESERVE_MS - setUpMs;
    if (this.ownMs <= Math.max(MIN_MS, spare)) return undefined;
    return ms <= spare && ms >= KEPT_SHARE * spare ? ms : Math.max(MIN_MS, NEW_SHARE * spare);
  }

  private make(ms: number | undefined): TimedAgent['current'] {
    const [{ game, reference }, started] = [this, performance.now()];
    const isAsGiven = ms === undefined || 'agent' in reference;
    const agent = agentFor(
      game,
      isAsGiven ? reference : { ...reference, settings: { ...reference.settings, ms } },
    );
    return { ms, agent, setUpMs: performance.now() - started };
  }
}
