import type { PlotOptions } from '@observablehq/plot';
import { type Figure, plotOptions } from '@x/lab/browser';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

interface PlotProps {
  figure: Exclude<Figure, { kind: 'image' }>;
  /** What it shows, for a screen reader. */
  label: string;
}

/** One of the reports' figures. Charts take the width that they are given, and boards keep their own. */
export function Plot({ figure, label }: PlotProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const isChart = figure.kind === 'curves' || figure.kind === 'scores';
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    if (isChart && holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, [isChart]);
  useEffect(() => {
    if (isChart && width === 0) return;
    void import('@observablehq/plot').then(
      (library) => {
        const options: PlotOptions = plotOptions(library, figure);
        // No tick falls between two steps.
        const steps =
          figure.kind === 'curves' ? Math.max(2, ...figure.points.map(({ x }) => x)) - 1 : Infinity;
        const drawn = library.plot({
          ...options,
          ...(isChart && { width, x: { ...options.x, ticks: Math.min(width / 110, steps) } }),
          style: { fontSize: '12px', fontFamily: 'inherit' },
        });
        drawn.ariaHidden = 'true';
        holder.current?.replaceChildren(drawn);
      },
      () => holder.current?.replaceChildren('The chart’s code could not be downloaded. Reload to try again.'),
    );
  }, [figure, width]);
  return <div ref={holder} class={`plot ${figure.kind}`} role="img" aria-label={label} />;
}
