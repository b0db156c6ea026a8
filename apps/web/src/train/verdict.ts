import { count, counted, percent } from '@playground/kit/words';
import type { LiveProgress } from '@x/lab/browser';

type Racer = Pick<LiveProgress, 'steps' | 'curve'>;

const scoreOf = ({ curve }: Racer): number => curve.at(-1)?.score ?? 0;

const tale = (racer: Racer): string =>
  scoreOf(racer) === 1
    ? `was perfect at generation ${count(racer.steps)}`
    : `had reached ${percent(scoreOf(racer))} at generation ${count(racer.steps)}`;

/** The better score wins, and between equals the one that got there in fewer generations on the large board. */
export function verdictOf(
  source: Racer,
  moved: Racer,
  fresh: Racer,
): { winner?: 'Transferred' | 'Fresh'; story: string } {
  const lead = scoreOf(moved) - scoreOf(fresh) || fresh.steps - moved.steps;
  return {
    winner: lead === 0 ? undefined : lead > 0 ? 'Transferred' : 'Fresh',
    story: `The transferred population ${tale(moved)}, after ${counted(source.steps, 'generation')} on the small board. The fresh one ${tale(fresh)}.`,
  };
}
