import { type Board, InputError, type Player, quote } from '@x/core';

/** Columns are lettered. */
export const MAX_SIDE = 26;

/** What a grid game's notation needs to know of it. */
export interface Grid {
  readonly board: Board;
  readonly sides: readonly [string, string];
}

export interface Layout {
  cells: Uint8Array;
  mover: Player;
}

function parseRow({ states, cols }: Board, text: string, row: number): number[] {
  const cells = (text.match(/[a-z]\d+|./gu) ?? []).map((name) => {
    const state = states.findIndex((known) => known.name === name);
    if (state >= 0) return state;
    throw new InputError(
      `row ${row} holds ${quote(name)}; a cell is one of ${states.map((known) => known.name).join(' ')}`,
    );
  });
  if (cells.length !== cols) throw new InputError(`row ${row} has ${cells.length} cells, not ${cols}`);
  return cells;
}

/** Reads rows from the top, joined by `/`, then a space and the side to move. */
export function parseLayout({ board, sides }: Grid, text: string): Layout {
  const [grid, side, ...rest] = text.trim().toLowerCase().split(/\s+/);
  if (side === undefined || rest.length > 0) {
    throw new InputError(
      `a position is its rows joined by "/", a space and the side to move, not ${quote(text)}`,
    );
  }
  const rows = grid.split('/');
  if (rows.length !== board.rows)
    throw new InputError(`the position has ${rows.length} rows, not ${board.rows}`);
  if (!sides.includes(side))
    throw new InputError(`the side to move is ${sides.join(' or ')}, not ${quote(side)}`);
  return {
    cells: Uint8Array.from(rows.flatMap((row, index) => parseRow(board, row, index + 1))),
    mover: sides.indexOf(side) as Player,
  };
}

export function formatLayout({ board, sides }: Grid, cells: Uint8Array, mover: Player): string {
  const names = Array.from(
    cells,
    (state, cell) => (cell > 0 && cell % board.cols === 0 ? '/' : '') + board.states[state].name,
  );
  return `${names.join('')} ${sides[mover]}`;
}
