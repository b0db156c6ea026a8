import { type Drawing, lookOf } from '@playground/backstage/games';
import { ownGame } from '@playground/backstage/library';
import type { JSX } from 'preact';
import { Board } from './board';

function drawingOf(picture: string): Drawing {
  const rows = picture.split('/').map((row) => row.match(/\.|[a-z]\d?/g) ?? []);
  const faces = rows
    .flat()
    .map(([seat, value]) => (seat === '.' ? null : { owner: 'xoyz'.indexOf(seat), value: Number(value) }));
  return { grid: { rows: rows.length, cols: rows[0].length, names: faces.map(() => '') }, faces };
}

/** A game's board in the middle of play. */
export function Picture({ spec }: { spec: string }): JSX.Element {
  const { style, picture } = lookOf(spec);
  const info = ownGame(spec)?.described?.info;
  const drawing = info?.sample.length
    ? { grid: info.grid, faces: info.sample }
    : drawingOf(picture || 'x./.o');
  return (
    <div class="picture">
      <Board style={style} {...drawing} />
    </div>
  );
}
