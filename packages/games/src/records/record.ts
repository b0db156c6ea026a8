import {
  type Game,
  InputError,
  legalMoves,
  OVER,
  parseMove,
  type Position,
  type Result,
  within,
} from '@x/core';

/** A game, an opening or a lone position, as a file gave it. */
export interface RecordedGame {
  /** Where in the file it stands, such as "game 3" or "line 7". */
  place: string;
  /** The usual start when absent. */
  position?: string;
  moves: string[];
  /** Set if a player gave the game up before its end. `result` is for the first player. */
  forfeit?: { result: Result; reason: string };
}

/** A record that does not yet know its place. */
export type Entry = Omit<RecordedGame, 'place'>;

/** Plays a record's moves, and puts back the passes that most formats leave out. */
export function replay(game: Game, record: RecordedGame): { position: Position; moves: string[] } {
  return within(record.place, () => {
    const position = record.position === undefined ? game.start() : game.parse(record.position);
    const moves: string[] = [];
    const play = (text: string): void => {
      const move = parseMove(game, position, text);
      moves.push(position.moveName(move));
      position.play(move);
    };
    record.moves.forEach((text, index) =>
      within(`move ${index + 1}`, () => {
        const mustPass =
          position.turn() !== OVER && position.moveName(legalMoves(game, position)[0]) === 'pass';
        if (mustPass && text !== 'pass') play('pass');
        play(text);
      }),
    );
    return { position, moves };
  });
}

/** Tells apart two readings of one text. */
export function isPlayable(game: Game, moves: string[]): boolean {
  try {
    replay(game, { place: '', moves });
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function requireGame(game: Game, name: string, format: string): void {
  if (game.name !== name)
    throw new InputError(`this is ${format}, which holds games of ${name}, not of ${game.name}`);
}
