import type { RunView } from '@playground/backstage/library';
import { percent } from '@playground/kit/words';
import type { Figure } from '@x/lab/browser';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { DrawnFigure } from '../inside/sections';

type Points = Extract<Figure, { kind: 'curves' }>['points'];

export const pointsOf = (view: RunView | undefined, nameOf: (opponent: string) => string): Points =>
  view?.curve
    .filter(({ score }) => !Number.isNaN(score))
    .map((point) => ({ ...point, x: point.steps, series: nameOf(point.opponent) })) ?? [];

export function Curve({
  points,
  xLabel,
  yLabel,
}: {
  points: Points;
  xLabel: string;
  yLabel?: string;
}): JSX.Element {
  const latest = [...new Map(points.map(({ series, score }) => [series, score]))];
  const label = `Learning curve. ${latest.map(([series, score]) => `${series}: ${yLabel ? Math.round(score) : percent(score)}`).join('. ')}`;
  const figure = useMemo(
    (): Figure => ({ kind: 'curves', xLabel, yLabel, isLinear: true, points }),
    [points.length, points.at(-1)?.x, label],
  );
  return points.length > 0 ? (
    <DrawnFigure figure={figure} label={label} />
  ) : (
    <p class="empty waiting">Playing the first games…</p>
  );
}

export const Tallies = ({ tallies }: { tallies: string[][] }): JSX.Element => (
  <dl class="tallies">
    {tallies.map(([name, value]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);
