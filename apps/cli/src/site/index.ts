import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '@x/core';
import { loadAgent } from '@x/methods';
import { loadAnyGame } from '@x/workbench/internal/node';
import sirv from 'sirv';
import { bundle } from './bundle';
import { LIVE_PATH, liveSite } from './live-site';
import { appFolder, type Contents, findSiteGame, readAgent, type SiteGame, siteFiles } from './own-site';
import { writeSite } from './write-site';

export interface SiteOrder {
  game?: string;
  agent?: string;
}

async function gather(order: SiteOrder): Promise<{ game?: SiteGame; contents: Contents }> {
  const agent = order.agent === undefined ? undefined : await readAgent(order.agent);
  const game = await findSiteGame(order.game, agent);
  return { game, contents: { agent, rules: game && 'path' in game ? await bundle(game.path) : undefined } };
}

/** Playtesters cannot mend rules, so these must load, and the agent must fit them. */
export async function publish(order: SiteOrder, folder: string): Promise<void> {
  const { game, contents } = await gather(order);
  const loaded = game && (await loadAnyGame(game.given));
  if (loaded && contents.agent) loadAgent(loaded, contents.agent);
  await writeSite(folder, game ? await siteFiles(game, contents) : {});
}

/** Rules with a fault are served too, since the page shows it. */
export async function serve(order: SiteOrder, port: number): Promise<{ url: string; folder: string }> {
  const { game, contents } = await gather(order);
  const server = createServer();
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new InputError(
      `port ${port} ${code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${code})`}; choose another with --port`,
    );
  });
  // sirv lists the folder once, and answers with nothing that is not on that list.
  const serveApp = sirv(appFolder(), {
    etag: true,
    setHeaders: (response) => response.setHeader('X-Content-Type-Options', 'nosniff'),
  });
  server.on('request', game ? await liveSite(game, contents, order.agent, serveApp) : serveApp);
  const bound = server.address() as AddressInfo;
  return { url: `http://${bound.address}:${bound.port}${game ? LIVE_PATH : '/'}`, folder: appFolder() };
}
