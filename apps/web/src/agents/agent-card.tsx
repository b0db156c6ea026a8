import { isOwn, lookOf, nameOf, titleOf } from '@playground/backstage/games';
import { agentShelf, type FileAgent, fileOf, ownGame } from '@playground/backstage/library';
import { Button, download, linkTo } from '@playground/kit/shell';
import { counted } from '@playground/kit/words';
import { type Label, Removable } from '@playground/kit/storage';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Picture } from '../board/picture';
import { linkAgainst } from '../play/match';

const LONGEST_NAME = 80;

/** The built-in ones share their names, so they go by their games. */
export const headingOf = ({ name, game, url }: FileAgent): string =>
  url ? `${lookOf(game).title}: ${name.toLowerCase()}` : name;

export const describeAgent = ({ game, method, steps }: FileAgent): string =>
  `${titleOf(game)} · ${method}, ${counted(steps, 'step')}`;

export const downloadAgent = async (agent: FileAgent): Promise<void> =>
  download(`${nameOf(agent.game)}-agent.json`, await fileOf(agent));

function Renaming({ agent: { id, name }, onDone }: { agent: FileAgent; onDone(): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => (input.current?.focus(), input.current?.select()), []);
  function save(event: Event): void {
    event.preventDefault();
    void agentShelf.change(id, { name: input.current?.value.trim() || name });
    onDone();
  }
  return (
    <form class="row renaming" onSubmit={save} onKeyDown={({ key }) => key === 'Escape' && onDone()}>
      <input ref={input} type="text" aria-label="Name" defaultValue={name} maxLength={LONGEST_NAME} />
      <Button icon="tick" label="Save the name" submits />
    </form>
  );
}

export function AgentCard({ agent }: { agent: FileAgent & Partial<Label> }): JSX.Element {
  const { id, game, name, url, removedAt } = agent;
  const [isRenaming, setRenaming] = useState(false);
  const hasRules = !isOwn(game) || ownGame(game) !== undefined;
  const buttons = (
    <>
      {hasRules && (
        <>
          <Button icon="play" href={linkAgainst(game, id)}>
            Play
          </Button>
          <Button icon="eye" href={linkTo('agent', { game, id })}>
            Look inside
          </Button>
        </>
      )}
      <Button icon="download" label={`Download ${headingOf(agent)}`} onClick={() => downloadAgent(agent)} />
    </>
  );
  return (
    <li class="card" data-removed={Boolean(removedAt)}>
      <Picture spec={game} />
      <div class="about" data-keeps-focus>
        {isRenaming ? (
          <Renaming agent={agent} onDone={() => setRenaming(false)} />
        ) : (
          <div class="named">
            <h3>{headingOf(agent)}</h3>
            {!url && (
              <Button
                icon="pencil"
                label={`Rename ${name}`}
                isHeir
                disabled={Boolean(removedAt)}
                onClick={() => setRenaming(true)}
              />
            )}
          </div>
        )}
        <p class="quiet">
          {describeAgent(agent)}
          {!hasRules && '. Its rules are not open here.'}
        </p>
      </div>
      {url ? (
        <div class="row">{buttons}</div>
      ) : (
        <Removable shelf={agentShelf} item={agent as FileAgent & Label} name={name}>
          {buttons}
        </Removable>
      )}
    </li>
  );
}
