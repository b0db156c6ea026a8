import { fileOf, filesFor, GIVEN, readyGame, trainCommand } from '@playground/backstage/library';
import { viewer } from '@playground/backstage/worker';
import { Button, Note, Page, route, Snippet, useAnswer, Waiting } from '@playground/kit/shell';
import { messageOf } from '@playground/kit/words';
import { InputError } from '@x/core';
import type { JSX } from 'preact';
import { Sections } from '../inside/sections';
import { linkAgainst } from '../play/match';
import { describeAgent, downloadAgent, headingOf } from './agent-card';
import { Embedding } from './embedding';

export function AgentPage(): JSX.Element {
  const { query, visit } = route.value;
  const agent = filesFor(query.get('game') ?? '').find(({ id }) => id === query.get('id'));
  if (!agent) throw new InputError('that agent is not on this device');
  const { value: inside, error } = useAnswer(String(visit), async () =>
    viewer.call('explain', [(await readyGame(agent.game)).source, await fileOf(agent)]),
  );

  const settings = Object.entries(inside?.settings ?? {}).map((pair) => pair.join('='));
  return (
    <Page
      title={headingOf(agent)}
      lede={describeAgent(agent)}
      actions={
        <>
          <Button icon="play" primary href={linkAgainst(agent.game, agent.id)}>
            Play
          </Button>
          <Button icon="download" onClick={() => downloadAgent(agent)}>
            Download
          </Button>
        </>
      }
    >
      {agent.url && agent.id !== GIVEN && (
        <Snippet title="This rebuilds it, byte for byte" text={trainCommand(agent)} />
      )}
      {inside && (
        <Sections sections={[...inside.sections, { title: 'Settings', text: settings.join(', ') }]} />
      )}
      {error ? <Note isError>{messageOf(error)}</Note> : !inside && <Waiting>Looking inside…</Waiting>}
      <Embedding spec={agent.game} onDownload={() => downloadAgent(agent)} />
    </Page>
  );
}
