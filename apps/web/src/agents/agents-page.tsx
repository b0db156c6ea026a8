import { agentShelf, type FileAgent, siteAgents } from '@playground/backstage/library';
import { FileButton, Page } from '@playground/kit/shell';
import { Bin } from '@playground/kit/storage';
import type { JSX } from 'preact';
import { AgentCard } from './agent-card';
import { openFiles } from './open-files';

const AgentList = ({ agents }: { agents: FileAgent[] }): JSX.Element => (
  <ul class="cards">
    {agents.map((agent) => (
      <AgentCard key={agent.game + agent.id} agent={agent} />
    ))}
  </ul>
);

export const AgentsPage = (): JSX.Element => (
  <Page
    title="Agents"
    lede="An agent is one small file. Those from the command line open here, and those from here open there. Look inside one for the lines that put it in your own page."
    actions={
      <FileButton primary accept=".json,application/json" onFiles={openFiles}>
        Open an agent file
      </FileButton>
    }
  >
    <section>
      <h2>Yours</h2>
      {agentShelf.all.value.length > 0 ? (
        <AgentList agents={agentShelf.all.value} />
      ) : (
        <p class="empty">
          Nothing yet. <a href="#/train">Train one</a>, or drop an <code>agent.json</code> anywhere on the
          page. It stays on this device.
        </p>
      )}
      <Bin shelf={agentShelf} />
    </section>
    <section>
      <h2>Built in</h2>
      <AgentList agents={siteAgents.value} />
    </section>
  </Page>
);
