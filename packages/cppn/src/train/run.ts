import type { Genome } from '@x/neat';
import type { Blueprints } from '../blueprints';

export const HALL_SIZE = 32;

/** One population under way. */
export interface Run {
  breeder: Blueprints;
  champion: Genome;
  /** Past champions, oldest first. */
  hall: readonly Genome[];
}

/** How networks are judged. */
export interface Contest {
  /** Scores a generation, breeds the next, and names the champion. */
  advance(run: Run, seed: number): Promise<{ games: number; stop?: string }>;
  /** Scores that say which of these is best. */
  compare(champions: readonly Genome[], seed: number): Promise<{ games: number; scores: number[] }>;
}
