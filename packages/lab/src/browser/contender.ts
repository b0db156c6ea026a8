import {
  type Agent,
  type Analyst,
  type Game,
  identity,
  InputError,
  legalMoves,
  OVER,
  type Position,
  Random,
  randomAgent,
  signOf,
} from '@x/core';
import { type AnyGame, isSolo } from '@x/core/internal';
import { type AgentFile, agentFor, type AgentReference, referToBuiltIn } from '@x/methods/internal';

const TOP_LEVEL = 10;
/** After each move it looks three plies on, so both sides get two, and the lead does not swing with the turn. */
const VIEW_LEVEL = 5;
const SAMPLES = 40;
/** On a large board only this many moves are warm. */
const WARM_MOVES = 16;

export interface Assessment {
  /** For the first player, from -1 to 1. Only a forced end reaches either. A game for one has none. */
  lead?: number;
  /** Each move's warmth by its name: 1 for the favourite, and down to 0. */
  heat: Record<string, number>;
}

type Scores = Map<number, number>;

function candidates(game: Game, position: Position): number[] {
  const moves = new Int32Array(game.moveRange);
  return [...moves.subarray(0, position.candidates?.(moves) ?? position.moves(moves))];
}

/** For the side to move. */
function valueAfter(analyst: Analyst, position: Position, move: number): number {
  const mover = position.turn();
  position.play(move);
  const value =
    position.turn() === OVER
      ? position.result() && position.result() * Infinity
      : signOf(position.turn()) * analyst.analyse(position, new Random(1)).value;
  position.undo();
  return signOf(mover) * value;
}

/** Every evaluator has units of its own. This is what it calls a clear lead, in careless games. */
function scaleOf(game: Game, analyst: Analyst): number {
  const [random, careless] = [new Random(1), randomAgent(game)];
  const sizes: number[] = [];
  for (let ply = 1, position = game.start(); ply <= 3 * SAMPLES; ply++) {
    const found = ply % 3 === 0 ? analyst.analyse(position, random) : undefined;
    if (found?.value && Number.isFinite(found.value)) sizes.push(Math.abs(found.value));
    position.play(found?.move ?? careless.move(position, random));
    if (position.turn() === OVER) position = game.start();
  }
  return sizes.sort((a, b) => a - b)[Math.floor(0.75 * sizes.length)] ?? 1;
}

/** Goes by rank, so it needs no units. Equal moves share their places. */
function heatOf(position: Position, scores: Scores): Assessment['heat'] {
  const sorted = [...scores.values()].sort((a, b) => (a === b ? 0 : b - a));
  const warmth = (score: number): number =>
    1 - (sorted.indexOf(score) + sorted.lastIndexOf(score)) / 2 / Math.min(sorted.length, WARM_MOVES);
  return Object.fromEntries(
    [...scores].map(([move, score]) => [position.moveName(move), Math.max(0, warmth(score))]),
  );
}

/** Any agent, built in or from a file, as a person meets it: it plays at a level, and says what it sees. */
export class Contender {
  private readonly game: Game;
  private readonly reference: AgentReference;
  /** With no budget: a model that ranks moves then does so by itself. */
  private readonly bare: Agent & { rank?(position: Position): number[] };
  private playing?: { level: number; agent: Agent };
  private judge?: { analyst: Analyst; scale: number };

  constructor(game: AnyGame, source: string | AgentFile) {
    this.game = game as Game;
    this.reference =
      typeof source === 'string'
        ? referToBuiltIn(this.game, source)
        : { name: 'agent', settings: {}, file: source };
    this.bare = this.with({});
  }

  move(text: string, level: number, seed: number): string {
    if (this.playing?.level !== level) this.playing = { level, agent: this.atLevel(level) };
    const position = this.game.parse(text);
    return position.moveName(this.playing.agent.move(position, new Random(seed)));
  }

  /** An agent that puts no value on positions has the lead judged for it, by `search`. */
  assess(text: string): Assessment {
    const { game, bare } = this;
    const position = game.parse(text);
    if (isSolo(game)) return { heat: heatOf(position, this.preferences(position)) };
    const hasValues = 'analyse' in bare && !bare.rank;
    if (!this.judge) {
      const reference = hasValues ? this.reference : referToBuiltIn(game, 'search');
      const analyst = this.with({ level: VIEW_LEVEL }, reference) as Analyst;
      this.judge = { analyst, scale: scaleOf(game, analyst) };
    }
    const { analyst, scale } = this.judge;
    const values = new Map(
      candidates(game, position).map((move) => [move, valueAfter(analyst, position, move)]),
    );
    const best = signOf(position.turn()) * Math.max(...values.values());
    return {
      lead: Number.isFinite(best) ? (0.99 * best) / Math.hypot(best, scale) : Math.sign(best),
      heat: heatOf(position, hasValues ? values : this.preferences(position)),
    };
  }

  /** Its own order of the moves if it has one, and otherwise how often it plays each. */
  private preferences(position: Position): Scores {
    const ranked = this.bare.rank?.(position);
    if (ranked) return new Map(ranked.map((move, place) => [move, -place]));
    const played = identity(SAMPLES).map((seed) => this.bare.move(position, new Random(seed)));
    const counts = legalMoves(this.game, position).map((move): [number, number] => [
      move,
      played.filter((other) => other === move).length,
    ]);
    return new Map(counts.filter(([, count]) => count > 0));
  }

  /** An agent with no levels of its own is itself at the top one, and errs more at each below. */
  private atLevel(level: number): Agent {
    try {
      return this.with({ level });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.with({ errs: (TOP_LEVEL - level) / (2 * TOP_LEVEL) });
    }
  }

  private with(settings: object, reference = this.reference): Agent {
    return agentFor(this.game, { ...reference, settings } as AgentReference);
  }
}
