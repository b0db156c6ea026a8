import { identity } from '@x/core';
import { counterValue, firstStates } from './cell-reader';
import type { Content, Reading } from './reading';

const SEAT_LETTERS = ['xXkKyYzZ', 'oOqQuUvV', 'sStT', 'mMnN', 'aAbB', 'cCdD', 'eEfF', 'gGhH'];
const MAX_SYMBOL = 3;
const MAX_LISTED = 12;

/** Short names stand for themselves. Otherwise each seat has a family of letters. */
function symbolsOf(contents: readonly Content[]): string[] {
  const names = contents.map(({ name }) => name);
  const known = contents.flatMap(({ name, spare }) => (spare ? [] : [name]));
  if (
    known.every((name) => /^\S+$/.test(name) && (name.length <= MAX_SYMBOL || /^\d+$/.test(name))) &&
    new Set(known).size === known.length
  )
    return names;
  return contents.map(({ owner, spare }, index) => {
    const rank = contents.slice(0, index).filter((other) => other.owner === owner).length;
    const letters = owner === null ? '.#*+' : SEAT_LETTERS[owner];
    return spare ? '?' : (letters[rank] ?? `${letters[owner === null ? 1 : 0]}${rank}`);
  });
}

const listed = (items: readonly string[]): string =>
  items.length > MAX_LISTED
    ? `${items.slice(0, MAX_LISTED - 2).join(', ')}, ... ${items.at(-1)}`
    : items.join(', ');

/** A position's cells, as rows of text and then a line for the counters. `paint` may colour a square. */
export function drawCells(
  reading: Reading,
  cells: ArrayLike<number>,
  paint: (symbol: string, square: number) => string = (symbol) => symbol,
): string[] {
  const { rows, cols, squares, contents, counters, neighbours } = reading;
  const symbols = symbolsOf(contents);
  const label = (square: number): string =>
    neighbours && rows * cols < squares.length + cols ? `${squares[square].name}:` : '';
  const width = Math.max(...squares.map((_, square) => label(square).length + symbols[cells[square]].length));
  const grid = identity(squares.length > 0 ? rows : 0).map(() => identity(cols).map(() => ' '.repeat(width)));
  squares.forEach(({ row, col }, square) => {
    const symbol = symbols[cells[square]];
    grid[row][col] = label(square).padStart(width - symbol.length) + paint(symbol, square);
  });
  const firsts = firstStates(reading);
  let next = squares.length;
  const beside = counters.flatMap(({ cells: own, values, reads }, counter) =>
    own.map(({ name }) => {
      const value = values[cells[next++] - firsts[counter]];
      return `${name} ${reads === 'presence' ? (value ? 'is set' : 'is not set') : `= ${counterValue('value', value)}`}`;
    }),
  );
  return [...grid.map((row) => row.join(' ').trimEnd()), ...(beside.length > 0 ? [listed(beside)] : [])];
}

function shapeOf({ rows, cols, squares, neighbours, sources }: Reading): string {
  if (squares.length === 0) return 'no board';
  const shape = neighbours ? 'joined by lines' : rows === 1 ? 'in a row' : `on a grid of ${rows} by ${cols}`;
  return `${squares.length} squares ${shape}, from ${listed(sources.map(({ name }) => name))}`;
}

function legendOf({ contents, seats, holdsCounts }: Reading): [string, string][] {
  const symbols = symbolsOf(contents);
  if (holdsCounts)
    return [['Squares hold', `amounts from ${contents[0].value} to ${contents.at(-1)?.value}`]];
  return [...identity(seats), null].flatMap((owner): [string, string][] => {
    const own = contents.flatMap(({ name, spare }, index) =>
      contents[index].owner === owner && index > 0 && !spare
        ? [symbols[index] === name ? name : `${symbols[index]} (${name})`]
        : [],
    );
    return own.length > 0 ? [[owner === null ? "Nobody's" : `Seat ${owner}`, listed(own)]] : [];
  });
}

function sidesOf({ swap, squares, seats }: Reading): string {
  if (!swap) return 'not seen to be alike, so each has its own tables';
  const isTurned = squares.some((_, square) => swap.cells[square] !== square);
  return `alike${isTurned ? `, with the board turned for ${seats > 2 ? 'each' : 'the second'}` : ''}`;
}

/** What a reading says, as lines for a person, with one position drawn. */
export function describeReading(reading: Reading, cells: ArrayLike<number>): string[] {
  const { squares, neighbours, counters, symmetries, seats, leftOut, moves, unread, line, targets } = reading;
  const edges = (neighbours ?? []).flatMap((others, square) =>
    others.filter((other) => other > square).map((other) => `${squares[square].name}-${squares[other].name}`),
  );
  const range = ({ values, reads }: Reading['counters'][number]): string =>
    reads === 'amount'
      ? `${values[0]} to ${values.at(-1)}`
      : reads === 'presence'
        ? 'set or not'
        : listed(values.map(String));
  const reasons = [...new Set(leftOut.map(({ reason }) => reason))];
  const facts: [string, string | false | undefined][] = [
    ...legendOf(reading),
    ['Lines', edges.length > 0 && edges.join(' ')],
    ...counters.map((counter): [string, string] => [
      'Beside it',
      `${listed(counter.cells.map(({ name }) => name))}: ${range(counter)}`,
    ]),
    ['Symmetries', squares.length > 0 && (symmetries.length > 1 ? String(symmetries.length) : 'none')],
    ['Seats', seats > 1 && sidesOf(reading)],
    [
      'Moves',
      targets
        ? `each fills a square${line ? `, and ${line} in a line win` : ''}`
        : 'digests' in moves && `${moves.digests.length} were seen`,
    ],
    ...reasons.map((reason): [string, string] => [
      'Left out',
      `${listed(leftOut.filter((field) => field.reason === reason).map(({ name }) => name))}: ${reason}`,
    ]),
    [
      'Not hashed',
      unread.length > 0 && `${listed(unread.map(({ path }) => path.join('.')))}: the rules never read it`,
    ],
  ];
  return [
    `Learners see ${shapeOf(reading)}.`,
    '',
    ...drawCells(reading, cells).map((row) => `  ${row}`),
    '',
    ...facts.flatMap(([label, text]) => (text ? [`${label.padEnd(14)}${text}`] : [])),
  ];
}
