import './board.css';
import './marks.css';
import './motion.css';
import type { Drawing } from '@playground/backstage/games';
import { identity, squareName } from '@x/core';
import type { ComponentChildren, CSSProperties, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cellAfterKey } from './keys';
import { Links } from './links';
import { Piece } from './piece';

/** What a cell shows besides its piece. */
export interface Dressing {
  /** Classes of marks.css. */
  marks: string;
  /** The same, for a screen reader. */
  label: string;
  style?: CSSProperties;
  extras?: ComponentChildren;
}

interface BoardProps extends Drawing {
  style: string;
  /** With these the board can be played on. Without them it is a picture. */
  play?: {
    label: string;
    /** Row 1 goes at the bottom. */
    isFlipped: boolean;
    dress(cell: number): Dressing;
    /** `isRough` says that a finger picked a cell too small for it. */
    onPick(cell: number, isRough: boolean): void;
    onHover(cell: number): void;
  };
}

const FINGER_PIXELS = 32;

/** The nine marked points of a large Go board, or the centre of a small one. */
function isStarPoint(size: number, cell: number): boolean {
  const lines = size >= 13 ? [3, (size - 1) / 2, size - 4] : [(size - 1) / 2];
  return lines.includes(cell % size) && lines.includes(Math.floor(cell / size));
}

export function Board({ style, grid, faces, play }: BoardProps): JSX.Element {
  const { rows, cols, names, links } = grid;
  const order = play?.isFlipped ? identity(rows).reverse() : identity(rows);
  const [wanted, setFocused] = useState(Math.floor(rows / 2) * cols + Math.floor(cols / 2));
  const focused = names[wanted] ? wanted : names.findIndex(Boolean);
  // A user's squares may have names of their own, which letters and numbers along the edges would belie.
  const isLettered = names.every((name, cell) => name === null || name === squareName(cell, cols));

  function onKeyDown(event: KeyboardEvent): void {
    const next = cellAfterKey(grid, order, focused, event.key);
    if (event.altKey || event.metaKey || (next === undefined && event.key !== 'Enter' && event.key !== ' '))
      return;
    event.preventDefault();
    if (next === undefined) play?.onPick(focused, false);
    else (event.currentTarget as HTMLElement).querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
  }

  function drawCell(row: number, col: number): JSX.Element {
    const cell = row * cols + col;
    const face = faces[cell];
    if (names[cell] === null) return <div key={cell} class="hole" />;
    const dressing = play?.dress(cell);
    const isStar = style === 'gomoku' && isStarPoint(cols, cell);
    return (
      <div
        key={cell}
        class={`cell ${(row + col) % 2 ? 'odd' : ''} ${isStar ? 'star' : ''} ${dressing?.marks ?? ''}`}
        {...(play && {
          role: 'gridcell' as const,
          'aria-label': `${names[cell]}, ${dressing?.label}`,
          'data-cell': cell,
          'data-heir': cell === focused || undefined,
          title: isLettered ? undefined : names[cell],
          style: dressing?.style,
          tabIndex: cell === focused ? 0 : -1,
          onFocus: () => setFocused(cell),
          onPointerEnter: ({ pointerType }: PointerEvent) => pointerType === 'mouse' && play.onHover(cell),
          onClick: (event: MouseEvent) =>
            play.onPick(
              cell,
              (event as PointerEvent).pointerType === 'touch' &&
                (event.currentTarget as HTMLElement).offsetWidth < FINGER_PIXELS,
            ),
        })}
      >
        {face && (
          <div key={face.owner} class={face.sharers ? 'stand shared' : 'stand'}>
            {face.sharers?.map((seat) => <Piece key={seat} style={style} owner={seat} />) ?? (
              <Piece style={style} {...face} />
            )}
          </div>
        )}
        {dressing?.extras}
      </div>
    );
  }

  return (
    <div
      class={`board ${play ? 'live' : ''} ${play && isLettered ? 'lettered' : ''} ${links ? 'linked' : ''}`}
      data-game={style}
      style={{ '--rows': rows, '--cols': cols }}
    >
      <div class="frame">
        {play && isLettered && (
          <>
            <div class="letters" aria-hidden="true">
              {identity(cols).map((col) => (
                <span key={col}>{squareName(col, cols)[0]}</span>
              ))}
            </div>
            <div class="numbers" aria-hidden="true">
              {order.map((row) => (
                <span key={row}>{row + 1}</span>
              ))}
            </div>
          </>
        )}
        <div
          class="cells"
          {...(play ? { role: 'grid', 'aria-label': play.label, onKeyDown } : { 'aria-hidden': true })}
        >
          {links && <Links grid={grid} />}
          {order.map((row) => (
            <div
              key={row}
              class="rank"
              role={play && names.slice(row * cols, (row + 1) * cols).some(Boolean) ? 'row' : undefined}
            >
              {identity(cols).map((col) => drawCell(row, col))}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
