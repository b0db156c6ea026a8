import { InputError, quote } from './errors';
import { type Game, OVER } from './game';
import type { GeneralAgent, GeneralPosition } from './general-game';

type Movable = Pick<GeneralPosition, 'turn' | 'moves' | 'play' | 'undo'>;

let scratch = new Int32Array(0);

export function legalMoves(game: Pick<Game, 'moveRange'>, position: Movable): number[] {
  if (scratch.length < game.moveRange) scratch = new Int32Array(game.moveRange);
  const moves: number[] = [];
  for (let index = 0, count = position.moves(scratch); index < count; index++) moves.push(scratch[index]);
  return moves;
}

const loosely = (name: string): string => name.replace(/[\s"]+/g, '').toLowerCase();

/** The legal move with this name, in any letter case and spacing, with or without JSON's quotes. */
export function parseMove(game: Pick<Game, 'moveRange'>, position: GeneralPosition, text: string): number {
  if (position.turn() === OVER) throw new InputError(`${quote(text)} comes after the end of the game`);
  const moves = legalMoves(game, position);
  const names = moves.map((move) => position.moveName(move));
  const index = names.includes(text) ? names.indexOf(text) : names.map(loosely).indexOf(loosely(text));
  if (index >= 0) return moves[index];
  const shown = names.length > 30 ? [...names.slice(0, 30), '...'] : names;
  throw new InputError(`${quote(text)} is not a legal move. Legal moves: ${shown.join(' ')}`);
}

export function randomAgent(game: Pick<Game, 'moveRange'>): GeneralAgent {
  const moves = new Int32Array(game.moveRange);
  return { move: (position, random) => moves[random.below(position.moves(moves))] };
}
