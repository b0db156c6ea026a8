import type { GeneralGame, GeneralPosition } from '@x/core';
import { type AdaptedRules, type Reading, squareReader, valueAt } from '@x/games/internal';
import type { Counter, Drawing } from '../games/views';
import type { Artist } from './artist';
import { layoutOf } from './layout';
import { pieceTexts } from './piece-texts';

/** boardgame.io's own, which tell a player nothing. */
const BOOKKEEPING = ['num moves', 'play order pos'];

/** What the reading's paths start from. */
function viewOf({ adapter, cells }: AdaptedRules, reading: Reading, position: GeneralPosition): unknown {
  const json = JSON.parse(position.format());
  const state = adapter ? adapter.read(json) : json;
  return reading.from === 'cells'
    ? cells?.(state)
    : adapter
      ? (adapter.essence ?? adapter.write)(state)
      : state;
}

const shown = (value: unknown): string =>
  value === undefined || value === null || value === ''
    ? '–'
    : typeof value === 'boolean'
      ? value
        ? 'yes'
        : 'no'
      : typeof value === 'object'
        ? JSON.stringify(value)
        : String(value);

/** `G.banked[1]` is "banked", of seat 1, where the counter has a cell for each seat. */
function titleOf(name: string, index: number, isBySeat: boolean): Omit<Counter, 'value'> {
  const plain = name
    .replace(/^G\./, '')
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/^\[(\d+)\]$/, 'part $1');
  const seatless = plain.replace(new RegExp(`\\[${index}\\]|\\.${index}(?=\\.|$)`), '');
  return isBySeat && seatless !== plain
    ? { name: seatless.replace(/^players\./, ''), seat: index }
    : { name: plain };
}

/** For each content of nobody's that is several seats' pieces at once, those seats. */
function sharersOf({ contents }: Reading): (number[] | undefined)[] {
  const own = (marks: Reading['contents'][number]['marks']): string[] =>
    marks.map(String).filter((mark) => !contents[0].marks.map(String).includes(mark));
  return contents.map(({ owner, marks }) => {
    const parts = contents.filter(
      (other) => !other.spare && own(other.marks).every((mark) => own(marks).includes(mark)),
    );
    const seats = [...new Set(parts.flatMap((other) => other.owner ?? []))].sort();
    return owner === null && seats.length > 1 ? seats : undefined;
  });
}

/** Draws a user's game from its reading. Learners round what they never saw, and a person is shown it exactly. */
export function readingArtist(game: GeneralGame, reading: Reading): Artist {
  const { squares, contents, counters, sources, seats, holdsCounts } = reading;
  const rules = game.reading?.rules as AdaptedRules;
  const { grid, places } = layoutOf(reading);
  const [texts, sharers] = [pieceTexts(reading), sharersOf(reading)];
  const exactTexts: string[] = [];
  const exact = new Uint16Array(squares.length);
  const readExactly = squareReader(
    sources,
    seats,
    (marks) => exactTexts.push(marks.map(([, value]) => value).join(' ')) - 1,
  );

  return {
    grid,
    places,
    facesOf(position) {
      const cells = position.cells();
      const faces: Drawing['faces'] = grid.names.map(() => null);
      const isRounded = (square: number): boolean => holdsCounts || Boolean(contents[cells[square]].spare);
      if (squares.some((_, square) => isRounded(square)))
        readExactly(viewOf(rules, reading, position), exact);
      places.forEach((place, square) => {
        const state = cells[square];
        const text = isRounded(square) ? exactTexts[exact[square]] : texts[state];
        if (sharers[state]) faces[place] = { owner: null, sharers: sharers[state] };
        else if (state > 0 || (holdsCounts && Number(text)))
          faces[place] = { owner: contents[state].owner, text };
      });
      return faces;
    },
    countersOf(position) {
      const view = counters.length > 0 ? viewOf(rules, reading, position) : undefined;
      return counters
        .flatMap(({ cells }) =>
          cells.map(({ name, path }, index) => ({
            ...titleOf(name, index, seats > 1 && cells.length === seats),
            value: shown(valueAt(view, path)).slice(0, 24),
          })),
        )
        .filter(({ name }) => !rules.adapter || !BOOKKEEPING.includes(name));
    },
  };
}
