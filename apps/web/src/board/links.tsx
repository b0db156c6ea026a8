import type { Grid } from '@playground/backstage/games';
import type { JSX } from 'preact';

/** The lines of a board that is no grid. */
export function Links({ grid: { rows, cols, links = [] } }: { grid: Grid }): JSX.Element {
  const centre = (cell: number): string => `${(cell % cols) + 0.5} ${Math.floor(cell / cols) + 0.5}`;
  return (
    <svg class="links" viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
      <path d={links.map(([from, to]) => `M${centre(from)}L${centre(to)}`).join('')} />
    </svg>
  );
}
