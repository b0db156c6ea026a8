import { lookOf } from '@playground/backstage/games';
import type { Assessment } from '@x/lab/browser';
import type { JSX } from 'preact';
import type { Table } from './use-table';

/** How large a lead must be to earn each description. */
const MARGINS: [number, string][] = [
  [1, 'can force a win'],
  [0.65, 'is far ahead'],
  [0.35, 'is ahead'],
  [0.12, 'is a little ahead'],
];

interface LeadBarProps {
  table: Table;
  seen: Partial<Assessment>;
  isSettled: boolean;
}

/** Each seat has a stretch of the bar, as long as its standing. */
export function LeadBar({ table: { game, match, scene }, seen, isSettled }: LeadBarProps): JSX.Element {
  const seats = [...match.seats.keys()];
  const end = isSettled ? scene.end : undefined;
  const winners = end?.winners.length ? end.winners : seats;
  const judged =
    seen.shares ?? (seen.lead === undefined ? undefined : [(1 + seen.lead) / 2, (1 - seen.lead) / 2]);
  const shares = (!end && judged) || seats.map((seat) => Number(winners.includes(seat)) / winners.length);
  const [best, next] = shares.toSorted((a, b) => b - a);
  const margin = MARGINS.find(([size]) => best - next >= size)?.[1];
  const words = end
    ? 'Game over'
    : margin
      ? `${lookOf(game.spec).sides[shares.indexOf(best)]} ${margin}`
      : 'About even';
  return (
    <div
      class="lead"
      role="meter"
      aria-label="Evaluation"
      aria-valuenow={Math.round(100 * shares[0])}
      aria-valuetext={words}
    >
      <div class="track" data-seats={seats.length}>
        {shares.map((share, seat) => (
          <div key={seat} data-owner={seat} style={{ width: `${100 * share}%` }} />
        ))}
      </div>
      <span>{words}</span>
    </div>
  );
}
