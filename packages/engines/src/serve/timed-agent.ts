import { type Agent, type Game, InputError, type Position, Random } from '@x/core';
import { GAMES } from '@x/games/internal';
import { agentFor, type AgentReference } from '@x/methods/internal';
import { LEAST_TABLE_MEGABYTES, roomForTable } from './memory-limit';

/** The rest of a limit is kept for pipes, garbage collection and a search that notices the clock late. */
const THINKING_SHARE = 0.85;
const RESERVE_MS = 30;
const [MIN_MS, MAX_MS] = [1, 3_600_000];
/** A new budget means making the agent again, so one is kept while it is at least this share of the time. */
const KEPT_SHARE = 0.6;
const NEW_SHARE = 0.85;
/** No agent's table is larger unless it is asked for. */
const USUAL_TABLE_MEGABYTES = 20;
const SEARCH_TABLE_MEGABYTES = 16;

/** How much of the time that the other program allows may go on thinking. */
export const thinkingMs = (allowedMs: number): number =>
  THINKING_SHARE * Math.min(allowedMs, MAX_MS) - RESERVE_MS;

/** An agent in one game, held to whatever time and memory the other program allows for each move. */
export class TimedAgent {
  /** The agent's own `ms`, or nothing if it has no such setting. */
  private readonly ownMs?: number;
  private readonly hasTable: boolean;
  private current?: { ms?: number; maxBytes: number; agent: Agent };
  private setUpMs = 0;

  /** Throws if the agent cannot play this game. */
  constructor(
    readonly game: Game,
    private readonly reference: AgentReference,
  ) {
    this.make({});
    const table = LEAST_TABLE_MEGABYTES;
    const searcher = this.tryToMake({ ms: MIN_MS, table });
    const timed = searcher ?? this.tryToMake({ ms: MIN_MS });
    this.hasTable = searcher !== undefined;
    if (timed) this.ownMs = this.own('ms') ?? Infinity;
    // Compiles the kernels before a clock runs.
    timed?.move(game.start(), new Random(1));
  }

  /** The same agent, with some of the game's settings changed. */
  playing(changes: Game['settings']): TimedAgent {
    const { name, settings } = this.game;
    if (Object.entries(changes).every(([key, value]) => settings[key] === value)) return this;
    return new TimedAgent(GAMES[name].create({ ...settings, ...changes }) as Game, this.reference);
  }

  /** The agent's own budget still holds where it is the tighter. */
  move(position: Position, random: Random, allowedMs: number, maxBytes: number = Infinity): number {
    const ms = this.budgetWithin(allowedMs);
    if (!this.current || ms !== this.current.ms || maxBytes !== this.current.maxBytes) {
      const started = performance.now();
      this.current = undefined;
      const agent = this.make({ ...(ms !== undefined && { ms }), ...this.tableWithin(maxBytes) });
      this.current = { ms, maxBytes, agent };
      this.setUpMs = performance.now() - started;
    }
    return this.current.agent.move(position, random);
  }

  private own(name: string): number | undefined {
    const value = 'agent' in this.reference ? undefined : Reflect.get(this.reference.settings, name);
    return value === undefined ? undefined : Number(value);
  }

  private budgetWithin(allowedMs: number): number | undefined {
    if (this.ownMs === undefined || allowedMs === Infinity) return undefined;
    const ms = this.current?.ms ?? 0;
    const spare = thinkingMs(allowedMs) - this.setUpMs;
    if (this.ownMs <= Math.max(MIN_MS, spare)) return undefined;
    return ms <= spare && ms >= KEPT_SHARE * spare ? ms : Math.max(MIN_MS, NEW_SHARE * spare);
  }

  private tableWithin(maxBytes: number): { table?: number } {
    const [room, own] = [roomForTable(maxBytes), this.own('table')];
    if (!this.hasTable || room >= (own ?? USUAL_TABLE_MEGABYTES)) return {};
    return { table: own === undefined ? Math.min(room, SEARCH_TABLE_MEGABYTES) : room };
  }

  private make(limits: object): Agent {
    const [{ game, reference }, started] = [this, performance.now()];
    const agent = agentFor(
      game,
      'agent' in reference ? reference : { ...reference, settings: { ...reference.settings, ...limits } },
    );
    this.setUpMs = performance.now() - started;
    return agent;
  }

  private tryToMake(limits: object): Agent | undefined {
    try {
      return 'agent' in this.reference ? undefined : this.make(limits);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
}
