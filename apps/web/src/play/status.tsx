import { isModule, lookOf, type Scene } from '@playground/backstage/games';
import { count, listed } from '@playground/kit/words';
import type { ComponentChildren, JSX } from 'preact';
import { Token } from '../board/piece';
import { diceOf } from './counters';
import type { Table } from './use-table';
import type { ShownWave } from './use-waves';

export const mustPass = ({ options }: Scene): boolean => options.length === 1 && options[0].name === 'pass';

function outcomeOf(
  { game, match, scene }: Table,
  { scores, winners, isCutShort }: NonNullable<Scene['end']>,
): string {
  const { sides, countsPieces } = lookOf(game.spec);
  if (game.info.seats === 1) {
    if (isCutShort) return 'Cut short at the move limit';
    if (isModule(game.spec)) return `Score: ${count(scores[0])}`;
    return scores[0] === 1 ? 'A perfect score!' : `Score: ${Math.round(100 * scores[0])}%`;
  }
  const pieces = sides.map((_, seat) => scene.faces.filter((face) => face?.owner === seat).length);
  const margin =
    countsPieces && sides.length === 2 ? `, ${Math.max(...pieces)} to ${Math.min(...pieces)}` : '';
  if (winners.length === 0) return isCutShort ? 'A draw, at the move limit' : `A draw${margin}`;
  if (winners.length > 1) return `${listed(winners.map((seat) => sides[seat]))} share the win`;
  const isYours = match.seats.every(({ agent }, seat) => !agent === (seat === winners[0]));
  return isYours ? `You win${margin}!` : `${sides[winners[0]]} wins${margin}`;
}

function headlineOf(table: Table): string {
  const { game, match, scene } = table;
  if (scene.end) return outcomeOf(table, scene.end);
  const { turn = 0 } = scene;
  const side = lookOf(game.spec).sides[turn];
  if (match.seats[turn].agent) return match.isPaused || scene.problem ? 'Paused' : `${side} is thinking…`;
  const isShared = match.seats.filter(({ agent }) => !agent).length > 1;
  if (mustPass(scene)) return isShared ? `${side} has no move` : 'You have no move';
  return isShared ? `${side} to move` : 'Your move';
}

function newsOf(table: Table): string {
  const { sides, goal } = lookOf(table.game.spec);
  const last = table.scene.played.at(-1);
  if (!last)
    return (
      goal || (table.game.info.seats > 1 ? `${sides[table.scene.turn ?? 0]} begins.` : 'A game for one.')
    );
  const { seats } = table.match;
  const mover = seats.length > 1 ? sides[last.mover] : seats[0].agent ? 'It' : 'You';
  if (last.name === 'pass') return `${mover} passed.`;
  const dice = listed(diceOf(table).map(({ face }) => String(face)));
  if (dice ? /^roll/i.test(last.label) : last.label === 'roll')
    return `${mover} rolled${dice && ` ${dice}`}.`;
  return `${mover} played ${last.label}.${dice && ` Rolled: ${dice}.`}`;
}

interface StatusProps {
  table: Table;
  /** The end is told only once the dice have settled. */
  wave?: ShownWave;
  /** In place of the last move. */
  advice?: string;
  children?: ComponentChildren;
}

export function Status({ table, wave, advice, children }: StatusProps): JSX.Element {
  const { game, match, scene } = table;
  const { end, turn = 0, played, waves } = scene;
  const everyone = [...match.seats.keys()];
  const seats = wave
    ? [played[played.length - 1].mover]
    : end
      ? end.winners.length > 0
        ? end.winners
        : everyone
      : [turn];
  const chain = waves.length > 1 ? `Overflow! ${(wave?.index ?? 0) + 1} of ${waves.length}` : 'Overflow!';
  return (
    <div class="status" data-over={Boolean(end) && !wave}>
      <span class="tokens">
        {seats.map((seat) => (
          <Token key={seat} style={lookOf(game.spec).style} seat={seat} />
        ))}
      </span>
      {/* Agents alone would talk over everything else, so only their result is read out. */}
      <p
        role="status"
        aria-live={!end && match.seats.every(({ agent }) => agent) ? 'off' : 'polite'}
        aria-atomic
      >
        <small>{advice ?? newsOf(table)}</small> <strong>{wave ? chain : headlineOf(table)}</strong>
      </p>
      {children}
    </div>
  );
}
