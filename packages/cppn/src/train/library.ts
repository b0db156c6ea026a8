import type { Genome } from '@x/neat';
import type { Shape } from '../players/encoding';

export const MAX_SOURCES = 32;
const KEPT_OF_A_TASK = 40;

/** What one task taught: its networks, best first. */
export interface Source {
  game: string;
  shape: Shape;
  genomes: Genome[];
}

/** How a source did when a run chose among several. */
export interface SourceScore {
  game: string;
  score: number;
}

/** A library keeps the best of each task, and an even spread of the rest for their variety. */
export function shelve(sources: readonly Source[]): Source[] {
  return sources.slice(-MAX_SOURCES).map((source) => {
    const stride = Math.ceil(source.genomes.length / KEPT_OF_A_TASK);
    return { ...source, genomes: source.genomes.filter((_, index) => index % stride === 0) };
  });
}
