import {
  type Agent,
  type Game,
  type GeneralGame,
  identity,
  InputError,
  legalMoves,
  type Position,
  Random,
  type SoloGame,
} from '@x/core';
import { withSeats } from '@x/core/internal';
import { type AgentFile, agentFor, type AgentReference, referToBuiltIn } from '@x/methods/internal';
import { type Judge, judgeFor } from './judge';

const TOP_LEVEL = 10;
const SAMPLES = 40;
/** On a large board only this many moves are warm. */
const WARM_MOVES = 16;

export interface Assessment {
  /** For the first of two players, from -1 to 1. Only a forced end reaches either. */
  lead?: number;
  /** With chance or more than two seats, each seat's expected share of the win. */
  shares?: number[];
  /** Each move's warmth by its name: 1 for the favourite, and down to 0. */
  heat: Record<string, number>;
}

type Scores = Map<number, number>;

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
  private judge?: Judge;

  constructor(game: GeneralGame | SoloGame, source: string | AgentFile) {
    this.game = withSeats(game) as Game;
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
    if ((game as GeneralGame).starts) return { heat: heatOf(position, this.preferences(position)) };
    const hasValues = 'analyse' in bare && !bare.rank;
    const reference = hasValues ? this.reference : referToBuiltIn(game, 'search');
    this.judge ??= judgeFor(
      game,
      (budget) => this.with(budget, reference),
      'name' in reference && reference.name === 'mcts',
    );
    const { values, ...standing } = this.judge(position);
    return { ...standing, heat: heatOf(position, hasValues ? values : this.preferences(position)) };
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
