import {
  type Agent,
  type Game,
  InputError,
  legalMoves,
  OVER,
  parseMove,
  type Player,
  type Position,
  Random,
  randomAgent,
  type Result,
} from '@x/core';

/** Where a game starts: the usual start unless a position is given, and then some moves. */
export interface Opening {
  position?: string;
  moves: readonly string[];
}

export interface GameRecord extends Opening {
  /** For the first player. A game that reaches the ply limit is drawn. */
  result: Result;
}

const OPENING_ATTEMPTS = 20;

/** Random plies that leave the game unfinished; fewer of them, if that many keep ending it. */
export function randomOpening(game: Game, random: Random): Opening {
  const agent = randomAgent(game);
  for (let attempt = 0; ; attempt++) {
    const plies = game.openingPlies - Math.floor(attempt / OPENING_ATTEMPTS);
    const position = game.start();
    const moves: string[] = [];
    while (moves.length < plies && position.turn() !== OVER)
      moves.push(playNamed(position, agent.move(position, random)));
    if (position.turn() !== OVER || plies <= 0) return { moves };
  }
}

function playNamed(position: Position, move: number): string {
  const name = position.moveName(move);
  position.play(move);
  return name;
}

/** `noise` is the chance that a move is random instead of the agent's. */
export function playGame(
  game: Game,
  seats: readonly [Agent, Agent],
  opening: Opening,
  noise: number,
  seed: number,
): GameRecord {
  const position = opening.position === undefined ? game.start() : game.parse(opening.position);
  const moves = opening.moves.map((name) => playNamed(position, parseMove(game, position, name)));
  const random = new Random(seed);
  while (position.turn() !== OVER && moves.length < game.plyLimit) {
    const legal = legalMoves(game, position);
    const side = position.turn() as Player;
    const move =
      random.float() < noise ? legal[random.below(legal.length)] : seats[side].move(position, random);
    if (!legal.includes(move))
      throw new InputError(
        `the agent playing ${game.sides[side]} chose the illegal move ${move} in ${position.format()}`,
      );
    moves.push(playNamed(position, move));
  }
  return { ...opening, moves, result: position.turn() === OVER ? position.result() : 0 };
}
