import { type Face, lookOf, type Step } from '@playground/backstage/games';
import { listed } from '@playground/kit/words';
import { identity } from '@x/core';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Board, type Dressing } from '../board/board';
import { Piece } from '../board/piece';
import { endsOn, type Picked, stepsLeft, tap } from './picking';
import type { Table } from './use-table';
import type { ShownWave } from './use-waves';

const NUMBERED_FAVOURITES = 3;
const THREAT_NAMES: Record<string, string> = { five: 'five', openFour: 'an open four' };

/** What the board and the list of moves both need. */
export interface Choosing {
  table: Table;
  /** None unless a person may move. */
  options: Step[];
  picked: Picked;
  heat?: Record<string, number>;
  hint?: string;
  onPick(outcome: Step | Picked): void;
}

/** The class of each mark that holds, and what a screen reader says for it. */
function marksOf(marks: Record<string, [holds: unknown, words: string]>): { marks: string; words: string[] } {
  const held = Object.keys(marks).filter((name) => marks[name][0]);
  return { marks: held.join(' '), words: held.map((name) => marks[name][1]) };
}

/** Each warm move's place, by its name. Equal moves share one. */
export function placesOf(heat: Record<string, number>): Map<string, number> {
  const warm = Object.entries(heat).filter(([, warmth]) => warmth > 0);
  const ranked = warm.map(([, warmth]) => warmth).sort((a, b) => b - a);
  return new Map(warm.map(([name, warmth]) => [name, 1 + ranked.indexOf(warmth)]));
}

type BoardProps = Choosing & { wave?: ShownWave };

/** The page is drawn several times a move, and a large board only when something on it changes. */
export function PlayingBoard(props: BoardProps): JSX.Element {
  const { table, options, picked, heat, hint, wave } = props;
  const latest = useRef(props);
  latest.current = props;
  const people = table.match.seats.map(({ agent }) => !agent).join();
  return useMemo(
    () => <DressedBoard {...props} onPick={(outcome) => latest.current.onPick(outcome)} />,
    [table.game, table.scene, people, options, picked, heat, hint, wave?.index],
  );
}

function DressedBoard({ table, options, picked, heat = {}, hint, onPick, wave }: BoardProps): JSX.Element {
  const { game, match, scene } = table;
  const { turn = 0, threats, line } = scene;
  const { grid } = game.info;
  const { cols } = grid;
  const { title, sides, style } = lookOf(game.spec);
  const isFlipped = style === 'pawns' && (!match.seats[0].agent || match.seats.every(({ agent }) => agent));
  const faces = wave?.faces ?? scene.faces;
  const [hovered, onHover] = useState<number>();

  const last = scene.played.findLast(({ to }) => to !== undefined);
  const hinted = scene.options.find(({ name }) => name === hint);
  const open = stepsLeft(options, picked);
  const reachable = new Set(open.map(({ to }) => to));
  const drops = open.filter(({ isDrop }) => isDrop);
  const isAsking = picked.to !== undefined && picked.from === undefined;
  const movers = new Set((isAsking ? open : options).map((step) => step.from));
  // Where any empty cell will do, dots would only be noise.
  const showsDots = faces.some((face, cell) => grid.names[cell] !== null && !face !== reachable.has(cell));
  const places = placesOf(heat);
  const warm = scene.options.filter(({ name }) => heat[name] > 0).sort((a, b) => heat[b.name] - heat[a.name]);
  const warmestOn = new Map(warm.reverse().map((step) => [step.to, step]));

  /** How far the last move's piece came, in cells. A dropped disc comes from above the board. */
  function travel(to: number): Record<string, number> {
    const start = last?.from ?? (last?.isDrop ? (to % cols) - cols : to);
    const down = Math.floor(start / cols) - Math.floor(to / cols);
    return { '--across': ((start + cols) % cols) - (to % cols), '--down': isFlipped ? -down : down };
  }

  const nameOf = ({ owner, value, text, sharers }: Face): string =>
    [
      listed((sharers ?? (owner === null ? [] : [owner])).map((seat) => sides[seat])),
      text ?? (style === 'dice-overflow' && value),
    ]
      .filter(Boolean)
      .join(' ') || 'a piece';

  function dress(cell: number): Dressing {
    const face = faces[cell];
    const warmest = warmestOn.get(cell);
    const place = warmest && places.get(warmest.name);
    const dangers = threats.filter((threat) => threat.cell === cell);
    const isHinted = cell === hinted?.to || cell === hinted?.from;
    const isBursting = wave?.bursting.includes(cell);
    const { marks, words } = marksOf({
      legal: [
        reachable.has(cell) || movers.has(cell) || drops.some((step) => endsOn(step, cell, cols)),
        movers.has(cell) ? 'can move' : 'legal move',
      ],
      selected: [cell === picked.from || cell === picked.to, 'selected'],
      aimed: [cell === picked.aim, 'tap again to play'],
      last: [cell === last?.to, 'last move'],
      left: [cell === last?.from, 'just left'],
      hinted: [isHinted, 'hint'],
      winning: [line.includes(cell), 'winning line'],
      bursting: [isBursting, 'overflowing'],
      warm: [place, `choice ${place}`],
    });
    return {
      marks: movers.has(cell) ? `${marks} movable` : marks,
      label: [
        face ? nameOf(face) : 'empty',
        ...words,
        ...dangers.map(({ player, structure }) => `${sides[player]} threatens ${THREAT_NAMES[structure]}`),
      ].join(', '),
      style: { ...(cell === last?.to && travel(cell)), ...(isBursting && { '--wave': `${wave?.ms}ms` }) },
      extras: [
        warmest && <i class="warmth" style={{ '--heat': heat[warmest.name] ** 2 }} />,
        place && place <= NUMBERED_FAVOURITES && <i class="place" data-place={place} />,
        reachable.has(cell) && showsDots && <i class="dot" />,
        reachable.has(cell) && !face && (cell === picked.aim || cell === hovered) && (
          <i class="ghost">
            <Piece style={style} owner={turn} />
          </i>
        ),
        cell === picked.aim && (
          <i class="tip" style={{ '--along': (cell % cols) / (cols - 1) }}>
            Tap again for {grid.names[cell]}
          </i>
        ),
        (isHinted || line.includes(cell) || (isAsking && movers.has(cell))) && <i class="halo" />,
        dangers.map(({ player, structure }) => (
          <i key={player} class={`threat ${structure}`} data-owner={player} />
        )),
        isBursting &&
          identity(4).map((way) => (
            <i
              key={`${wave?.index} ${way}`}
              class="pip"
              data-owner={face?.owner}
              style={{ '--way': `${90 * way}deg` }}
            />
          )),
      ],
    };
  }

  const pick = (cell: number, isRough: boolean): void => onPick(tap(options, picked, cell, cols, isRough));
  return (
    <Board
      style={style}
      grid={grid}
      faces={faces}
      play={{ label: `${title} board`, isFlipped, dress, onPick: pick, onHover }}
    />
  );
}
