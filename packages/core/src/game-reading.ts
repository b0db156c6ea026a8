/**
 * How a game that is made of a user's rules reads their states and moves. A reading is plain data. A game takes the
 * first one that it is given, or infers one when it is first needed.
 */
export interface GameReading<AnyGame, AnyPosition> {
  /** The same for every reading of the same rules. */
  readonly rules: object;
  /** The one that this game plays by. Null stands for the inference of agent files of version 1. */
  current(): object | null;
  /** The same, but undefined where it has yet to be inferred. */
  settled(): object | null | undefined;
  /** The one that inference gives, whatever this game plays by. */
  inferred(): object;
  /** The same rules by that reading, which may be this very game. It refuses one that does not fit them. */
  using(reading: object | null): AnyGame;
  /** A position of the same rules, by whichever reading, as one of this game's. Its moves keep their order. */
  enter(position: AnyPosition): AnyPosition;
}
