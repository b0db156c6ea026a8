import { type Label, Shelf } from '@playground/kit/storage';
import { signal } from '@preact/signals';
import { InputError, quote } from '@x/core';
import { fullSpec, isOwn, nameOf } from '../games/names';
import type { Findings, GameInfo, GameSource, UsersModule } from '../games/views';
import { referee } from '../worker/workers';

/** A user's rules. The body is the module's text, which the page holds and never runs. */
export interface OwnGame extends Label, UsersModule {
  spec: string;
  /** Of the text. */
  version: string;
  /** As a command would name it. */
  path: string;
  isBoardgame: boolean;
  /** Both take seconds to work out, so they are kept. */
  described?: { info: GameInfo; reading?: object; build: string };
  findings?: Findings;
}

export interface ReadyGame {
  spec: string;
  info: GameInfo;
  source: GameSource;
}

/** Those that were chosen or dropped. */
export const gameShelf = new Shelf<OwnGame, string>('game/');
/** One for each site of this origin that has a game of its own. */
export const siteShelf = new Shelf<OwnGame, string>('site/');
export const siteGameId = signal('');

export const shelfOf = ({ id }: OwnGame): Shelf<OwnGame, string> =>
  id === siteGameId.value ? siteShelf : gameShelf;

export const siteGame = (): OwnGame | undefined => siteShelf.find(siteGameId.value);

/** The site's own comes first, and hides one of the same name. */
export function ownGames(): OwnGame[] {
  const site = siteGame();
  return [...(site ? [site] : []), ...gameShelf.kept.value.filter(({ spec }) => spec !== site?.spec)];
}

export const ownGame = (spec: string): OwnGame | undefined => ownGames().find((game) => game.spec === spec);

/** Changes when the rules do. */
export const versionOf = (spec: string): string => `${fullSpec(spec)} ${ownGame(spec)?.version ?? ''}`;

export const urlOfModule = (text: string): string =>
  URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));

export function requireOwnGame(spec: string): OwnGame {
  const own = ownGame(spec);
  if (own) return own;
  throw new InputError(
    `the rules of ${quote(nameOf(spec))} are not in this browser. A link never carries code, so open the game’s module first`,
  );
}

export async function sourceOf(own: OwnGame): Promise<GameSource> {
  const { spec, fileName, exportName, boardgameVersion } = own;
  const url = urlOfModule((await shelfOf(own).body(own.id)) ?? '');
  return { spec, module: { url, fileName, exportName, boardgameVersion } };
}

async function prepare(spec: string): Promise<ReadyGame> {
  const own = isOwn(spec) ? requireOwnGame(spec) : undefined;
  const source = own ? await sourceOf(own) : { spec };
  // This script's address changes with every build, and another build may describe a game otherwise.
  const known = own?.described?.build === import.meta.url ? own.described : undefined;
  const described = known ?? { ...(await referee.call('describeGame', [source])), build: import.meta.url };
  if (own && !known && own.version === ownGame(spec)?.version)
    void shelfOf(own).change(own.id, { described });
  return { spec, info: described.info, source: { ...source, reading: described.reading } };
}

const ready = new Map<string, Promise<ReadyGame>>();

export function readyGame(spec: string): Promise<ReadyGame> {
  const key = versionOf(spec);
  const game = ready.get(key) ?? prepare(fullSpec(spec));
  ready.set(key, game);
  game.catch(() => ready.delete(key));
  return game;
}
