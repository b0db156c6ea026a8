import { type GeneralAgent, type GeneralGame, InputError, isDuel, lookUp, OVER, Random } from '@x/core';
import { serveTasks } from '@x/runner/web-workers';
import { decode } from 'js-base64';
import { fitGame, parseAgentFile } from '../agent-file/agent-file';
import { LOADERS_ON_DEMAND } from '../lists/loaders-on-demand';
import type { AgentTasks } from './worker-agent';

/** A bundler inlines a small file as a `data:` URL, which a content security policy may forbid fetching. */
function inlined(file: URL | string | object): string | undefined {
  const [header] =
    /^data:[^,]*,/.exec(file instanceof URL ? file.href : typeof file === 'string' ? file : '') ?? [];
  if (header === undefined) return undefined;
  const body = decodeURIComponent(String(file).slice(header.length));
  return header.endsWith(';base64,') ? decode(body) : body;
}

async function download(address: URL): Promise<string> {
  const response = await fetch(address);
  if (!response.ok) throw new InputError(`${address} could not be loaded: status ${response.status}`);
  return response.text();
}

/** Call it in a worker's script, to answer `workerAgent`. The agent file is given by its URL, its text or its JSON. */
export function serveAgent(game: GeneralGame, file: URL | string | object): void {
  let text = file;
  let loaded: { budget: string; own: GeneralGame; agent: GeneralAgent } | undefined;

  const tasks: AgentTasks = {
    async move(written, budget, seed) {
      if (loaded?.budget !== JSON.stringify(budget)) {
        text = inlined(text) ?? text;
        if (text instanceof URL) text = await download(text);
        const parsed = parseAgentFile(text);
        const { load, crosses } = await lookUp('method', parsed.method, LOADERS_ON_DEMAND)(isDuel(game));
        const own = fitGame(parsed, game, crosses?.(parsed));
        loaded = { budget: JSON.stringify(budget), own, agent: load(own, parsed, budget) };
      }
      const position = loaded.own.parse(written);
      if (position.turn() === OVER) throw new InputError('the game is over, so there is no move to find');
      return position.moveName(loaded.agent.move(position, new Random(seed)));
    },
  };
  serveTasks(tasks);
}
