import {
  deriveSeed,
  type Game,
  type GeneralGame,
  type GeneralPosition,
  InputError,
  isDuel,
  legalMoves,
  type Luck,
  notedLuck,
  OVER,
  parseMove,
  type Position,
  Random,
  randomAgent,
  type Result,
  resultFor,
  scoresOf,
  withRolls,
} from '@x/core';

/** Where a game starts: the usual start unless a position is given, and then some moves. */
export interface Opening {
  position?: string;
  moves: readonly string[];
  /** In a game with chance, what `random` answered: a list for the start, and then one for each move. */
  rolls?: readonly (readonly number[])[];
}

export interface GameRecord extends Opening {
  /** For the first player. A game that reaches the ply limit is drawn. */
  result: Result;
  /** With chance or other than two seats: a score for each seat, unless the game reached the ply limit. */
  scores?: readonly number[];
  /** Set if the game was drawn, or cut short, only because it reached the ply limit. */
  atPlyLimit?: true;
  /** Why the loser gave the game up, if it was not played out. */
  forfeit?: string;
}

const OPENING_ATTEMPTS = 20;
const START = -1;

type PositionOf<Played extends GeneralGame> = ReturnType<Played['parse']>;

/** Keeps one game, for whoever asks its players for their moves. It alone holds the game's luck. */
export class Referee<Played extends GeneralGame = Game> {
  readonly position: PositionOf<Played>;
  /** So far, the opening's included. */
  readonly moves: string[] = [];
  /** For the players. */
  readonly random: Random;
  readonly #luckSeed: number;
  readonly #rolls: (readonly number[])[] = [];
  /** How many of each seat's moves have drawn on luck. */
  readonly #throws = new Map<number, number>();
  private legal: number[] = [];
  private forfeited?: Pick<GameRecord, 'result' | 'forfeit' | 'scores'>;

  /** `noise` is the chance that a move is random instead of the player's. */
  constructor(
    private readonly game: Played,
    readonly opening: Opening,
    private readonly noise: number,
    seed: number,
    luckSeed: number = deriveSeed(seed, START),
  ) {
    this.#luckSeed = luckSeed;
    const { position } = opening;
    this.position = this.#withLuck(START, (luck) =>
      position === undefined ? game.start(luck) : game.parse(position),
    ) as PositionOf<Played>;
    for (const name of opening.moves) this.#play(parseMove(game, this.position, name));
    this.random = new Random(seed);
  }

  /** Plays any random moves that fall due, and says whose move is wanted, or that the game is over. */
  advance(): ReturnType<PositionOf<Played>['turn']>;
  advance(): number {
    const { game, position, random } = this;
    while (!this.forfeited && position.turn() !== OVER && this.moves.length < game.plyLimit) {
      this.legal = legalMoves(game, position);
      if (random.float() >= this.noise) return position.turn();
      this.play(this.legal[random.below(this.legal.length)]);
    }
    return OVER;
  }

  /** The move that `advance` asked for. */
  play(move: number): void {
    const { game, position } = this;
    if (!this.legal.includes(move))
      throw new InputError(
        `the agent playing ${game.sides[position.turn()]} chose the illegal move ${move} in ${position.format()}`,
      );
    this.#play(move);
  }

  /** The side to move loses. */
  forfeit(reason: string): void {
    const scores = this.game.sides.map((_, seat) => Number(seat !== this.position.turn()));
    this.forfeited = { ...this.#ending(scores), forfeit: reason };
  }

  record(): GameRecord {
    const { game, opening, moves, position } = this;
    return {
      ...opening,
      moves,
      ...(game.hasChance && { rolls: this.#rolls }),
      ...(position.turn() === OVER ? this.#ending(scoresOf(position)) : { result: 0 }),
      ...(position.turn() !== OVER && moves.length >= game.plyLimit && { atPlyLimit: true }),
      ...this.forfeited,
    };
  }

  #ending(scores: readonly number[]): Pick<GameRecord, 'result' | 'scores'> {
    return { result: resultFor(0, scores), ...(!isDuel(this.game) && { scores }) };
  }

  #play(move: number): void {
    const position: GeneralPosition = this.position;
    this.moves.push(position.moveName(move));
    if (isDuel(this.game)) (position as Position).play(move);
    else this.#withLuck(position.turn(), (luck) => position.play(move, luck));
  }

  /** A seat's nth throw is the same whatever was played before it, so whoever sits there has the same luck. */
  #withLuck<Value>(seat: number, use: (luck: Luck) => Value): Value {
    const recorded = this.opening.rolls?.[this.#rolls.length];
    const [throws, rolls] = [this.#throws.get(seat) ?? 0, [] as number[]];
    const value = recorded
      ? withRolls(recorded, use)
      : use(notedLuck(new Random(deriveSeed(this.#luckSeed, seat, throws)), rolls));
    if (rolls.length > 0) this.#throws.set(seat, throws + 1);
    this.#rolls.push(recorded ?? rolls);
    return value;
  }
}

/** Random plies that leave the game unfinished on this luck; fewer of them, if that many keep ending it. */
export function randomOpening(game: GeneralGame, wanted: number, random: Random, luckSeed: number): Opening {
  const agent = randomAgent(game);
  for (let attempt = 0; ; attempt++) {
    const plies = Math.min(wanted, game.plyLimit - 1) - Math.floor(attempt / OPENING_ATTEMPTS);
    if (plies <= 0) return { moves: [] };
    const referee = new Referee(game, { moves: [] }, 0, 0, luckSeed);
    while (referee.advance() !== OVER && referee.moves.length < plies)
      referee.play(agent.move(referee.position, random));
    if (referee.position.turn() !== OVER) return { moves: referee.moves };
  }
}
