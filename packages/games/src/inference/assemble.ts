import { identity, type Permutation, squareName } from '@x/core';
import { firstStates } from '../reading/cell-reader';
import type { PlayReading, Reading } from '../reading/reading';
import { alphabetsOf, permutationOf } from './alphabets';
import type { Findings, Proven } from './board-finding';
import { type Contents, contentsOf } from './contents';
import { groupOf } from './symmetries';

const MAX_STATES = 255;
/** Beside a board, counters get no more states than this, since every cell's tables have room for all states. */
const STATES_BESIDE_A_BOARD = 96;

function seenOf(
  { board: { seen }, meaning }: Findings,
  { contents, indexes }: Contents,
  squares: readonly number[],
): number[][] {
  return (meaning.holdsCounts ? squares.map((square) => [square]) : [squares]).map((some) => {
    const counts = contents.map((): number => 0);
    seen.counts(some).forEach((count, id) => (counts[indexes[id]] += count));
    return counts;
  });
}

/** Keeps the places that are squares, row by row, and numbers the cells and their states. */
export function assemble(findings: Findings, play: PlayReading): Reading {
  const { board, meaning, geometry, gauges, generators, swap, isPlacement } = findings;
  const { rows, cols, at, neighbours } = geometry;
  const { game } = board.seen.samples;
  const cellOf = (place: number): number => (at[place]?.[0] ?? 0) * cols + (at[place]?.[1] ?? 0);
  const squares = identity(at.length)
    .filter((place) => at[place])
    .sort((a, b) => cellOf(a) - cellOf(b));
  const isOneKind = board.seen.counts(squares).filter(Boolean).length <= game.seats + 3;
  const alphabet =
    squares.length > 0
      ? contentsOf(board, meaning, squares, swap?.contents, game.seats > 1 && !(isPlacement && isOneKind))
      : { contents: [], indexes: [], swapped: [] };
  const { contents, indexes } = alphabet;

  const links = [...generators, ...(swap ? [swap] : [])].map(({ partners }) => partners);
  let kept = identity(gauges.length);
  for (
    let size = Infinity;
    kept.length < size;
    kept = kept.filter((cell, _, all) => links.every(({ cells }) => all.includes(cells[cell])))
  )
    size = kept.length;
  const room = Math.min(
    MAX_STATES - contents.length,
    squares.length > 16 ? STATES_BESIDE_A_BOARD : MAX_STATES,
  );
  const { counters, order, seen, swapped } = alphabetsOf(gauges, kept, links, swap?.partners, room);
  const cellsOf = ({ squares: to, partners }: Proven): Permutation => [
    ...squares.map((place) => squares.indexOf(to[place])),
    ...order.map((cell) => squares.length + order.indexOf(partners.cells[cell])),
  ];
  const firsts = firstStates({ contents, counters });
  const sources = board.seen.sources.map((source) => ({
    ...source,
    keys: squares.map((place) => source.keys[place]),
  }));
  const nameOf = (place: number, square: number): string =>
    sources.find(({ keys }) => keys[square] !== null)?.keys[square] ?? squareName(cellOf(place), cols);
  const relative = new Map([...board.seen.relative].map(([from, to]) => [indexes[from], indexes[to]]));
  const dropped = gauges.filter((_, cell) => !order.includes(cell));
  return {
    ...play,
    seats: game.seats,
    from: game.cells ? 'cells' : 'state',
    rows,
    cols,
    squares: squares.map((place, square) => ({
      name: nameOf(place, square),
      row: Math.floor(cellOf(place) / cols),
      col: cellOf(place) % cols,
    })),
    ...(neighbours && {
      neighbours: squares.map((place) =>
        neighbours[place].map((other) => squares.indexOf(other)).filter((other) => other >= 0),
      ),
    }),
    sources: squares.length > 0 ? sources : [],
    contents,
    holdsCounts: meaning.holdsCounts,
    ...(relative.size > 0 && { relative: permutationOf(identity(contents.length), relative) }),
    counters,
    symmetries: groupOf(generators.map(cellsOf), squares.length + order.length, squares.length),
    ...(swap && {
      swap: {
        cells: cellsOf(swap),
        states: [
          ...alphabet.swapped,
          ...swapped.flatMap((to, counter) => to.map((index) => firsts[counter] + index)),
        ],
      },
    }),
    isPlacement,
    seen: [...(squares.length > 0 ? seenOf(findings, alphabet, squares) : []), ...seen],
    leftOut: [
      ...board.leftOut,
      ...findings.leftOut,
      ...dropped.map(({ name }) => ({
        name,
        reason: 'has no mirror image, and the moves do not depend on it',
      })),
    ],
    warnings: [],
  };
}
