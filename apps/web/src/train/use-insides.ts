import { readyGame, type RunView } from '@playground/backstage/library';
import { viewer } from '@playground/backstage/worker';
import { report } from '@playground/kit/shell';
import type { Section } from '@x/lab/browser';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Run } from './run';

/** Training gets this many times as long as drawing its insides took. */
const TRAINING_PER_LOOK = 10;

/** What a run has learned so far. While it is busy the pictures lag behind, to leave the time to training. */
export function useInsides(run: Run, isBusy: boolean): readonly Section[] {
  const { steps = 0, addedAt } = run.view ?? {};
  const [seen, setSeen] = useState<{ sections: Section[]; steps: number; addedAt?: number }>();
  const nextLookAt = useRef(0);
  const isCurrent = seen?.addedAt === addedAt;

  async function look(): Promise<void> {
    const started = performance.now();
    nextLookAt.current = Infinity;
    const { source } = await readyGame((run.view as RunView).order.game);
    const { sections } = await viewer.call('explain', [source, await run.file(true)]);
    nextLookAt.current = performance.now() + TRAINING_PER_LOOK * (performance.now() - started);
    setSeen({ sections, steps, addedAt });
  }

  useEffect(() => {
    if (steps === 0 || (isCurrent && seen?.steps === steps) || nextLookAt.current === Infinity) return;
    if (!isBusy || !isCurrent || performance.now() >= nextLookAt.current) look().catch(report);
  }, [steps, addedAt, isBusy, seen]);
  return (isCurrent && seen?.sections) || [];
}
