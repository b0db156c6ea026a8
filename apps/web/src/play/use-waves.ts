import type { Scene, Wave } from '@playground/backstage/games';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';

/** With nothing moving to lead the eye, each wave needs longer. */
const STILL_MS = 600;

export interface ShownWave extends Wave {
  index: number;
  ms: number;
}

export const prefersStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** The wave of a chain reaction that is on show, if any. Only a move that was just made has them. */
export function useWaves(scene: Scene, skips: boolean): ShownWave | undefined {
  const plies = useRef(scene.played.length);
  const progress = useMemo(() => {
    const isNew = scene.played.length === plies.current + 1;
    plies.current = scene.played.length;
    return { index: isNew && !skips ? 0 : Infinity };
  }, [scene]);
  const [, redraw] = useState<object>();

  const { index } = progress;
  // A long chain gathers speed.
  const ms = prefersStill() ? Math.max(STILL_MS / 2, STILL_MS - 50 * index) : Math.max(130, 340 - 30 * index);
  const wave = scene.waves[index] && { ...scene.waves[index], index, ms };
  useEffect(() => {
    const timer = wave && setTimeout(() => redraw({ index: ++progress.index }), wave.ms);
    return () => clearTimeout(timer);
  }, [progress, index]);
  return wave;
}
