import { ownGame } from '@playground/backstage/library';
import { Button, linkTo, Note } from '@playground/kit/shell';
import { messageOf } from '@playground/kit/words';
import type { JSX } from 'preact';
import type { Table } from './use-table';

/** Whatever is not as the link or the user asked. `failure` is what stopped an agent. */
export function Notes({
  table: { game, match, scene },
  failure,
}: {
  table: Table;
  failure?: unknown;
}): JSX.Element {
  const fault = ownGame(game.spec)?.findings?.fault;
  const excuses = [...new Set(match.seats.flatMap(({ excuse }) => excuse ?? []))];
  return (
    <div class="notes">
      {fault && (
        <Note isError action={<Button href={linkTo('game', { game: game.spec })}>Show me</Button>}>
          These rules have a fault. {messageOf(fault.message)}
        </Note>
      )}
      {scene.problem && (
        <Note isError>{messageOf(scene.problem)} The board shows the game up to that move.</Note>
      )}
      {failure !== undefined && <Note isError>{messageOf(failure)}</Note>}
      {excuses.map((excuse) => (
        <Note key={excuse}>{excuse}</Note>
      ))}
    </div>
  );
}
