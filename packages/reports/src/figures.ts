import type * as PlotLibrary from '@observablehq/plot';
import { identity } from '@x/core';
import { estimateParts } from './estimate-text';
import type { Estimate, Figure } from './section';

type Plot = typeof PlotLibrary;
type Drawing<Kind extends Figure['kind']> = (
  Plot: Plot,
  figure: Extract<Figure, { kind: Kind }>,
) => PlotLibrary.PlotOptions;

export const SERIES_COLOURS = ['#2f6fd0', '#e07b22', '#2a9d6f', '#b5489a', '#7a6a53', '#3aa7c4'];
const OWNER_COLOURS = ['#f2b8ae', '#aecbf2'];
const SCORE_AXIS = { domain: [0, 1], tickFormat: '.0%', label: 'Score', grid: true };

const boardAxes = (rows: number, cols: number): PlotLibrary.PlotOptions => ({
  x: {
    type: 'band',
    domain: identity(cols),
    tickFormat: (col: number) => (cols > 26 ? col + 1 : String.fromCharCode(97 + col)),
    axis: 'top',
    tickSize: 0,
    label: null,
    padding: 0.06,
  },
  y: {
    type: 'band',
    domain: identity(rows),
    tickFormat: (row: number) => row + 1,
    tickSize: 0,
    label: null,
    padding: 0.06,
  },
});

export const shortened = (text: string, most: number = 60): string => {
  const letters = [...text.replace(/\s+/g, ' ')];
  // The end is kept too, since that is where the arms of a grid differ.
  return (letters.length > most ? letters.toSpliced(most / 2, letters.length - most + 1, '…') : letters).join(
    '',
  );
};

/** What a figure's legend names, in the order of the colours. */
export const seriesOf = (figure: Figure): string[] =>
  figure.kind === 'curves' ? [...new Set(figure.points.map(({ series }) => series))] : [];

/** Written out in full, a very large or very small number would not fit its axis. */
function numberAxis(label: string, estimates: readonly Estimate[]): PlotLibrary.ScaleOptions {
  const reach = estimates.reduce((most, { interval }) => Math.max(most, ...interval.map(Math.abs)), 0);
  const isExtreme = reach >= 1e6 || (reach > 0 && reach < 1e-3);
  return { label, grid: true, ...(isExtreme && { tickFormat: '.6~e' }) };
}

/** A share is a bar from 0. Any other measure has no such floor, and is a dot. */
const scores: Drawing<'scores'> = (Plot, { scores: rows, xLabel, even = 0.5 }) => ({
  height: 60 + 30 * rows.length,
  marginLeft: 20 + 7 * Math.max(...rows.map(({ label }) => shortened(label).length)),
  marginRight: xLabel ? 100 : 60,
  marginBottom: 40,
  x: xLabel ? { ...numberAxis(xLabel, rows), inset: 12, ticks: 6 } : SCORE_AXIS,
  y: {
    type: 'band',
    domain: rows.map(({ label }) => label),
    tickFormat: (label: string) => shortened(label),
    label: null,
    tickSize: 0,
    padding: 0.3,
  },
  marks: [
    !xLabel && Plot.barX(rows, { x: 'score', y: 'label', fill: SERIES_COLOURS[0], fillOpacity: 0.55 }),
    !xLabel && Plot.ruleX([even], { strokeDasharray: '3 3' }),
    Plot.ruleY(rows, {
      x1: (row) => row.interval[0],
      x2: (row) => row.interval[1],
      y: 'label',
      strokeWidth: 2,
    }),
    xLabel && Plot.dot(rows, { x: 'score', y: 'label', fill: SERIES_COLOURS[0], r: 5 }),
    Plot.text(rows, {
      y: 'label',
      text: (row) => estimateParts(row, !xLabel)[0],
      frameAnchor: 'right',
      dx: 10,
      textAnchor: 'start',
    }),
  ].filter((mark) => typeof mark === 'object'),
});

const curves: Drawing<'curves'> = (Plot, { points, xLabel, yLabel, isLinear, caption }) => ({
  ...(caption ? { width: 400, height: 260 } : { height: 320 }),
  marginLeft: yLabel ? 64 : 46,
  marginTop: 28,
  marginBottom: 38,
  x: { type: isLinear ? 'linear' : 'log', label: xLabel, ticks: caption ? 3 : 6 },
  y: yLabel ? numberAxis(yLabel, points) : SCORE_AXIS,
  color: { domain: [...new Set(points.map(({ series }) => series))], range: SERIES_COLOURS },
  marks: [
    Plot.areaY(points, {
      x: 'x',
      y1: (point) => point.interval[0],
      y2: (point) => point.interval[1],
      z: 'series',
      fill: 'series',
      fillOpacity: 0.15,
    }),
    Plot.lineY(points, { x: 'x', y: 'score', stroke: 'series', strokeWidth: 2 }),
    Plot.dot(points, { x: 'x', y: 'score', fill: 'series', r: 2.5 }),
  ],
});

const heatMap: Drawing<'heat-map'> = (Plot, { rows, cols, squares }) => {
  const side = Math.min(56, Math.floor(760 / cols));
  const reach = Math.max(...squares.map(({ value }) => Math.abs(value))) || 1;
  return {
    ...boardAxes(rows, cols),
    width: 30 + side * cols,
    height: 30 + side * rows,
    margin: 0,
    marginLeft: 30,
    marginTop: 30,
    color: { type: 'linear', domain: [-reach, 0, reach], range: ['#e58a5c', '#f4f1ea', '#5f9bdc'] },
    marks: [
      Plot.cell(squares, { x: 'col', y: 'row', fill: 'value', rx: 3 }),
      Plot.text(side < 36 ? [] : squares, {
        x: 'col',
        y: 'row',
        text: (square) => square.value.toFixed(2).replace('-0.00', '0.00'),
        fill: '#1d232b',
      }),
    ],
  };
};

const pattern: Drawing<'pattern'> = (Plot, { rows, cols, squares }) => {
  const side = Math.max(12, Math.min(30, Math.floor((rows === 1 ? 380 : 176) / cols)));
  const grid = identity(rows * cols).map((cell) => ({ row: Math.floor(cell / cols), col: cell % cols }));
  return {
    ...boardAxes(rows, cols),
    width: side * cols,
    height: side * rows,
    margin: 0,
    axis: null,
    color: { type: 'identity' },
    marks: [
      Plot.cell(grid, { x: 'col', y: 'row', fill: 'currentColor', fillOpacity: 0.07 }),
      Plot.cell(squares, {
        x: 'col',
        y: 'row',
        fill: (square) => OWNER_COLOURS[square.owner ?? -1] ?? '#dcd8ce',
      }),
      Plot.text(squares, { x: 'col', y: 'row', text: (square) => square.name.slice(0, 4), fill: '#1d232b' }),
    ],
  };
};

const DRAWINGS = { scores, curves, 'heat-map': heatMap, pattern };

/** Takes Observable Plot's module. Its types stay out of ours, since they need those of d3. */
export const plotOptions = (library: object, figure: Exclude<Figure, { kind: 'image' }>): object => ({
  width: 820,
  style: { fontSize: '12px' },
  ...(DRAWINGS[figure.kind] as Drawing<Figure['kind']>)(library as Plot, figure),
});
