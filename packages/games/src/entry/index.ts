import type { AnyGame } from '@x/core/internal';

/** All that there is to a built-in game. `games.json` lists it, and everything else follows from that. */
export interface GameEntry {
  readonly title: string;
  /** The rules in a sentence or two, for the manual and the playground. */
  readonly summary: string;
  /** Throws on settings that it does not know. */
  create(settings: object): AnyGame;
  /** Settings besides the defaults under which it must pass the conformance suite. */
  readonly variants?: readonly object[];
}
