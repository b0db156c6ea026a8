// What turns the playground into the site of one game: a few files on top of the app's own.
import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, quote, within } from '@x/core';
import { formatSpec } from '@x/core/internal';
import { GAMES, splitExportName } from '@x/games/internal';
import { type AgentFile, loadAgent } from '@x/methods';
import { parseAgentFile } from '@x/methods/internal';
import { digest, findGame, installedBoardgameVersion, readText } from '@x/workbench/internal/node';

export const appFolder = (): string => fileURLToPath(new URL('.', import.meta.resolve('@x/web')));

/** A built-in game, or a user's module by its absolute path. `given` is what the user typed. */
export type SiteGame = { given: string; name: string } & (
  { spec: string } | { path: string; exportName?: string }
);

export interface Contents {
  /** The bundled module, or why there is none. */
  rules?: string;
  problem?: string;
  agent?: AgentFile;
}

export async function readAgent(path: string): Promise<AgentFile> {
  const text = await readText(path);
  // A population is of no use to a player, and may be a hundred times the size.
  return { ...within(path, () => parseAgentFile(text)), population: undefined };
}

/** With no game given, an agent's own will do if it is built in. */
export async function findSiteGame(
  given: string | undefined,
  agent?: AgentFile,
): Promise<SiteGame | undefined> {
  if (given === undefined && agent && !Object.hasOwn(GAMES, agent.game.name))
    throw new InputError(
      `the agent plays ${quote(agent.game.name)}, so give that game's module too: web GAME --agent FILE`,
    );
  const spec = given ?? (agent && formatSpec(agent.game));
  if (spec === undefined) return undefined;
  const found = await findGame(spec);
  if ('builtIn' in found) {
    if (agent) loadAgent(found.builtIn, agent);
    return { given: spec, name: found.builtIn.name, spec: formatSpec(found.builtIn) };
  }
  const { source } = found.module;
  const { name } = 'rules' in source ? source.rules : source.game;
  if (agent && agent.game.name !== name)
    throw new InputError(
      `the agent was trained for ${quote(agent.game.name)}, not for ${quote(String(name))}`,
    );
  return { given: spec, name, ...splitExportName(resolve(found.key)) };
}

/** Files by their paths in the site. A live one has `version`, which its page listens for changes of. */
export async function siteFiles(
  game: SiteGame,
  { rules, problem, agent }: Contents,
  version?: string,
): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  function add(name: string, text: string): string {
    const path = `game/${name.replace('.', `-${digest(text).slice(0, 12)}.`)}`;
    files[path] = text;
    return path;
  }
  const site = {
    ...('spec' in game
      ? { spec: game.spec }
      : {
          module: {
            // A published site says nothing of the folders that it came from.
            path: version ? game.given : `./${basename(game.given)}`,
            fileName: basename(game.path),
            exportName: game.exportName,
            boardgameVersion: installedBoardgameVersion(game.path),
          },
        }),
    rules: rules && add('rules.js', rules),
    problem,
    agent: agent && {
      url: add('agent.json', `${JSON.stringify(agent)}\n`),
      method: agent.method,
      steps: agent.earlierSteps + agent.steps,
    },
    changes: version && { url: 'changes', version },
  };
  const script = `<script type="application/json" id="site">${JSON.stringify(site).replaceAll('<', '\\u003c')}</script>`;
  const page = await readFile(join(appFolder(), 'index.html'), 'utf8');
  return { ...files, 'index.html': page.replace('</head>', (end) => `${script}${end}`) };
}
