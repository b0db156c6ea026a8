import { type Counter, lookOf, type Roll } from '@playground/backstage/games';
import type { JSX } from 'preact';
import { Piece, Token } from '../board/piece';
import type { Table } from './use-table';

const MOST_DICE = 8;

/** The dice that were last thrown. A coin, or a draw from a pack, is not shown as one. */
export function diceOf({ game, scene }: Table, step = scene.played.at(-1)): Roll[] {
  const { rolls = [] } = step ?? {};
  return game.info.hasDice && rolls.length <= MOST_DICE ? rolls.filter(({ sides }) => sides > 2) : [];
}

/** An amount comes before its name, as in "3 banked", and anything else after it. */
const Figure = ({ name, value }: Counter): JSX.Element =>
  /^[-–\d]/.test(value) ? (
    <span class="figure">
      <b>{value}</b> <small>{name}</small>
    </span>
  ) : (
    <span class="figure">
      <small>{name}</small> <b>{value}</b>
    </span>
  );

/** What the game counts beside its board: for each seat, and for all. */
export function Counters({ table }: { table: Table }): JSX.Element | null {
  const { game, scene } = table;
  const { sides, style, countsPieces } = lookOf(game.spec);
  const pieces = (seat: number): Counter => ({
    seat,
    name: sides[seat],
    value: String(scene.faces.filter((face) => face?.owner === seat).length),
  });
  const counters = countsPieces ? sides.map((_, seat) => pieces(seat)) : scene.counters;
  const seats = [...new Set(counters.flatMap(({ seat }) => seat ?? []))].sort();
  const hasTray = style === 'pig' || scene.played.some((step) => diceOf(table, step).length > 0);
  if (counters.length === 0 && !hasTray) return null;
  return (
    <ul class="counters" aria-label="Scores and counters" data-pieces={countsPieces}>
      {seats.map((seat) => (
        <li key={seat} data-to-move={seat === scene.turn}>
          <Token style={style} seat={seat} />
          {!countsPieces && <span class="unseen">{sides[seat]}: </span>}
          {counters.filter((counter) => counter.seat === seat).map(Figure)}
        </li>
      ))}
      {counters
        .filter(({ seat }) => seat === undefined)
        .map((counter) => (
          <li key={counter.name}>{Figure(counter)}</li>
        ))}
      {hasTray && (
        <li class="dice" aria-hidden="true">
          {diceOf(table).map(({ sides: faces, face }, index) => (
            <span key={`${scene.played.length} ${index}`} class="token">
              <Piece
                style={faces === 6 ? 'pig' : 'plain'}
                owner={scene.played.at(-1)?.mover ?? 0}
                value={face}
                text={faces === 6 ? undefined : String(face)}
              />
            </span>
          ))}
        </li>
      )}
    </ul>
  );
}
