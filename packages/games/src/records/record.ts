import {
  type Game,
  type GeneralGame,
  type GeneralPosition,
  InputError,
  legalMoves,
  OVER,
  parseMove,
  type Result,
  within,
  withRolls,
} from '@x/core';

/** A game, an opening or a lone position, as a file gave it. */
export interface RecordedGame {
  /** Where in the file it stands, such as "game 3" or "line 7". */
  place: string;
  /** The usual start when absent. */
  position?: string;
  moves: string[];
  /** In a game with chance, what `random` answered: a list for the start, and then one for each move. */
  rolls?: number[][];
  /** Set if a player gave the game up before its end. `result` is for the first player. */
  forfeit?: { result: Result; reason: string };
}

/** A record that does not yet know its place. */
export type Entry = Omit<RecordedGame, 'place'>;

/** Plays a record's moves, and puts back the passes that most formats leave out. */
export function replay<Played extends GeneralGame = Game>(
  game: Played,
  record: RecordedGame,
): { position: ReturnType<Played['parse']>; moves: string[] } {
  return within(record.place, () => {
    const rollsAt = (index: number): number[] => record.rolls?.[index] ?? [];
    const position: GeneralPosition =
      record.position === undefined
        ? withRolls(rollsAt(0), (luck) => game.start(luck))
        : game.parse(record.position);
    const moves: string[] = [];
    const play = (text: string): void => {
      const move = parseMove(game, position, text);
      moves.push(position.moveName(move));
      withRolls(rollsAt(moves.length), (luck) => position.play(move, luck));
    };
    record.moves.forEach((text, index) =>
      within(`move ${index + 1}`, () => {
        const mustPass =
          position.turn() !== OVER && position.moveName(legalMoves(game, position)[0]) === 'pass';
        if (mustPass && text !== 'pass') play('pass');
        play(text);
      }),
    );
    return { position: position as ReturnType<Played['parse']>, moves };
  });
}

/** Tells apart two readings of one text. */
export function isPlayable(game: GeneralGame, moves: string[]): boolean {
  try {
    replay(game, { place: '', moves });
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function requireGame(game: GeneralGame, name: string, format: string): void {
  if (game.name !== name)
    throw new InputError(`this is ${format}, which holds games of ${name}, not of ${game.name}`);
}
