/** A score from 0 to 1 with its 95% interval. */
export interface Estimate {
  score: number;
  interval: readonly [number, number];
}

export interface Square {
  row: number;
  col: number;
}

/** Figures are data, so that only this package knows how they are drawn. */
export type Figure =
  | {
      kind: 'scores';
      /** What equals score, 0.5 by default. */
      even?: number;
      /** Names a measure that is not a score from 0 to 1. */
      xLabel?: string;
      scores: readonly (Estimate & { label: string })[];
    }
  | {
      kind: 'curves';
      caption?: string;
      xLabel: string;
      /** Logarithmic unless this is set. */
      isLinear?: boolean;
      /** Names a measure that is not a score from 0 to 1. */
      yLabel?: string;
      points: readonly (Estimate & { x: number; series: string })[];
    }
  /** `source` is a `data:` address of a PNG or SVG picture. */
  | { kind: 'image'; caption: string; source: string; width: number }
  | { kind: 'heat-map'; rows: number; cols: number; squares: readonly (Square & { value: number })[] }
  | {
      kind: 'pattern';
      caption: string;
      rows: number;
      cols: number;
      squares: readonly (Square & { name: string; owner: number | null })[];
    };

export interface Section {
  title: string;
  /** Findings, set above everything else. */
  verdicts?: readonly string[];
  text?: string;
  figures?: readonly Figure[];
  /** The first row is the header. */
  table?: readonly (readonly (string | number)[])[];
}

export interface Report {
  title: string;
  summary: string;
  sections: readonly Section[];
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
export const percentRange = ([low, high]: Estimate['interval']): string =>
  `${percent(low)} to ${percent(high)}`;
