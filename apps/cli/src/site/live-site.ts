import { watchFile } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { isIP } from 'node:net';
import { extname } from 'node:path';
import { digest } from '@x/workbench/internal/node';
import { watchBundle } from './bundle';
import { type Contents, readAgent, type SiteGame, siteFiles } from './own-site';

/** Not the root, where a service worker from a visit to the plain playground would answer in our place. */
export const LIVE_PATH = '/own/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
};

/** The rules are the user's own, and another site could read them by pointing a name of its own at this machine. */
const isLocalName = (host = ''): boolean => {
  const name = host.replace(/:\d+$/, '').replace(/^\[|\]$/g, '');
  return isIP(name) !== 0 || /(^|\.)localhost$/i.test(name);
};

/** Serves one game's site from memory, over `serveApp`, and tells its pages when the rules or the agent are saved. */
export async function liveSite(
  game: SiteGame,
  initial: Contents,
  agentPath: string | undefined,
  serveApp: RequestListener,
): Promise<RequestListener> {
  const pages = new Set<ServerResponse>();
  let contents = initial;
  let version = '';
  let files: Promise<Record<string, string>>;

  function update(changes: Contents): void {
    contents = { ...contents, ...changes };
    version = digest(JSON.stringify([game, contents.rules, contents.problem, contents.agent]));
    files = siteFiles(game, contents, version);
    pages.forEach((page) => page.write(`data: ${version}\n\n`));
  }
  update({});
  if ('path' in game) await watchBundle(game.path, ({ rules, problem }) => update({ rules, problem }));
  // A file that is half written, or gone, leaves the last agent in its place.
  if (agentPath)
    watchFile(agentPath, { interval: 500 }, () =>
      readAgent(agentPath).then(
        (agent) => update({ agent }),
        () => undefined,
      ),
    );

  return async (request, response) => {
    const [path] = (request.url ?? '').split('?');
    if (!isLocalName(request.headers.host))
      return void response.writeHead(403).end('Open this as 127.0.0.1 or localhost.');
    if (!path.startsWith(LIVE_PATH)) {
      const rest = path === LIVE_PATH.slice(0, -1) ? '' : request.url?.replace(/^\/+/, '');
      return void response.writeHead(302, { Location: LIVE_PATH + rest }).end();
    }
    const name = path.slice(LIVE_PATH.length) || 'index.html';
    if (name === 'changes') {
      response
        .writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' })
        .write(`data: ${version}\n\n`);
      pages.add(response.on('close', () => pages.delete(response)));
    } else if (Object.hasOwn(await files, name)) {
      response.writeHead(200, {
        'Content-Type': `${TYPES[extname(name)]}; charset=utf-8`,
        'Cache-Control': 'no-store',
      });
      response.end((await files)[name]);
    } else serveApp(Object.assign(request, { url: `/${name}` }), response);
  };
}
