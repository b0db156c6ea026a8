import type { Picture } from '@x/cppn';
import type { Figure } from '@x/reports/internal';
import { encode } from 'fast-png';
import { fromUint8Array } from 'js-base64';

/** Pixels of the widest tile, so that small patterns stay sharp when a page scales them. */
const TILE = 48;
const GAP = 3;
const [DARK, LIGHT] = [
  [22, 36, 68],
  [255, 240, 190],
];

/** From 0 to 1, half by value and half by rank, since the differences that decide a move are often tiny. */
function shades(values: Float32Array): number[] {
  const sorted = values.toSorted();
  const ranks = new Map<number, number>();
  sorted.forEach((value, place) => ranks.has(value) || ranks.set(value, place / sorted.length));
  const [least, range] = [sorted[0], sorted[sorted.length - 1] - sorted[0] || 1];
  return Array.from(values, (value) => ((ranks.get(value) as number) ** 3 + (value - least) / range) / 2);
}

/** Pictures of one size as one image, `across` to a row. Brighter is higher. */
export function gallery(
  caption: string,
  pictures: readonly Picture[],
  across: number,
  shownWidth: number,
): Figure {
  const { cols } = pictures[0];
  const rows = pictures[0].values.length / cols;
  const scale = Math.max(1, Math.round((pictures.length > 1 ? TILE : shownWidth) / Math.max(cols, rows)));
  const [stepX, stepY] = [cols * scale + GAP, rows * scale + GAP];
  const [width, height] = [across * stepX - GAP, Math.ceil(pictures.length / across) * stepY - GAP];
  const data = new Uint8Array(width * height);
  pictures.forEach(({ values }, tile) => {
    const corner = Math.floor(tile / across) * stepY * width + (tile % across) * stepX;
    shades(values).forEach((shade, index) => {
      const start = corner + scale * (Math.floor(index / cols) * width + (index % cols));
      for (let line = 0; line < scale; line++)
        data.fill(1 + 254 * shade, start + line * width, start + line * width + scale);
    });
  });
  const palette = Array.from({ length: 256 }, (_, level) =>
    DARK.map((dark, channel) =>
      level === 0 ? 255 : Math.round(dark + ((LIGHT[channel] - dark) * level) / 255),
    ),
  );
  const png = encode({ width, height, data, channels: 1, depth: 8, palette });
  return {
    kind: 'image',
    caption,
    source: `data:image/png;base64,${fromUint8Array(png)}`,
    width: shownWidth,
  };
}
