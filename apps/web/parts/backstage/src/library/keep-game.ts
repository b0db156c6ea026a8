// How a user's rules come into the playground: from a file that they choose, or with the site.
import { fetchText, linkTo, notify } from '@playground/kit/shell';
import type { Shelf } from '@playground/kit/storage';
import { hashCells, InputError } from '@x/core';
import { ownSpec } from '../games/names';
import type { UsersModule } from '../games/views';
import { newWorker } from '../worker/workers';
import { type FileAgent, GIVEN, siteAgents } from './agents';
import { gameShelf, type OwnGame, siteGameId, siteShelf, urlOfModule } from './games';

const MAX_MEGABYTES = 16;

/** What `evoplay web GAME` writes into the page. */
export interface Site {
  /** A built-in game has this, and a user's has `module`. */
  spec?: string;
  module?: UsersModule & { path: string };
  /** Addresses, from the page's. */
  rules?: string;
  agent?: Pick<FileAgent, 'method' | 'steps'> & { url: string };
  /** Why there are no rules. */
  problem?: string;
  /** Where a server tells of changes to the rules, and the change that this page has seen. */
  changes?: { url: string; version: string };
}

export const site: Site | undefined =
  JSON.parse(document.getElementById('site')?.textContent ?? 'null') ?? undefined;

/** A worker of its own runs the module, so one that never returns holds up nothing else. */
async function shelve(
  shelf: Shelf<OwnGame, string>,
  text: string,
  module: UsersModule & { path: string },
  id?: string,
): Promise<OwnGame> {
  const version = hashCells(new TextEncoder().encode(JSON.stringify(module) + text), 0).toString(36);
  const known = shelf.kept.value.find((game) => game.version === version && (id ?? game.id) === game.id);
  if (known) return known;
  const [worker, url] = [newWorker(), urlOfModule(text)];
  const { name, isBoardgame, exportName } = await worker
    .call('nameRules', [{ spec: ownSpec(''), module: { ...module, url } }])
    .finally(() => (worker.close(), URL.revokeObjectURL(url)));
  const game = {
    ...module,
    exportName,
    id: id ?? `rules-${name}`,
    spec: ownSpec(name),
    version,
    isBoardgame,
    addedAt: Date.now(),
  };
  if (!id && shelf.find(game.id))
    notify(`${module.fileName} takes the place of the earlier rules of ${name}.`);
  await shelf.put(game, text);
  return game;
}

export async function keepGame(file: File): Promise<OwnGame> {
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    throw new InputError(`a game’s module has ${MAX_MEGABYTES} MB at most`);
  if (!/\.m?js$/i.test(file.name))
    throw new InputError(
      `a browser runs only JavaScript modules. Run \`evoplay web ${file.name}\`, which translates this one`,
    );
  return shelve(gameShelf, await file.text(), { fileName: file.name, path: `./${file.name}` });
}

/** Gives the link that the site opens on. */
export async function loadSiteGame({
  spec: builtIn = '',
  module,
  rules,
  agent,
  problem,
}: Site): Promise<string> {
  if (problem) throw new InputError(problem);
  const own =
    module &&
    (await shelve(siteShelf, await fetchText(rules ?? '', 'the game'), module, `site-${location.pathname}`));
  const game = own?.spec ?? builtIn;
  siteGameId.value = own?.id ?? '';
  if (!agent) return linkTo('play', { game });
  siteAgents.value = [
    { ...agent, id: GIVEN, name: 'Trained agent', game, crosses: true },
    ...siteAgents.value,
  ];
  return linkTo('play', { game, agent: GIVEN });
}
