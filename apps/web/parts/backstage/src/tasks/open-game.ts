import type { GeneralGame } from '@x/core';
import type { Reading } from '@x/games/internal';
import { gameNamed } from '@x/lab/browser';
import { withReference } from '@x/workbench/internal';
import { type Artist, gridArtist, NO_ARTIST } from '../drawing/artist';
import { readingArtist } from '../drawing/reading-artist';
import { isModule } from '../games/names';
import type { GameSource } from '../games/views';
import { beat } from './beats';
import { gameOfModule, importRules } from './import-rules';

const games = new Map<string, Promise<GeneralGame>>();
const artists = new WeakMap<GeneralGame, Artist>();

async function open(source: GameSource): Promise<GeneralGame> {
  const { spec, reading } = source;
  if (!isModule(spec)) return gameNamed(spec);
  return withReference(gameOfModule(await importRules(source), reading), { spec, fingerprint: spec });
}

export function openGame(source: GameSource): Promise<GeneralGame> {
  // The first call of the rules may be the one that never returns.
  if (source.module) beat();
  const key = source.module?.url ?? source.spec;
  const game = games.get(key) ?? open(source);
  games.set(key, game);
  // A script that did not come may come next time.
  game.catch(() => games.delete(key));
  return game;
}

/** None if the rules throw in the games that it is inferred from. `inspectRules` tells of that. */
export function readingOf(game: GeneralGame): Reading | undefined {
  try {
    return (game.reading?.current() as Reading | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function artistOf(game: GeneralGame): Artist {
  const reading = artists.has(game) ? undefined : readingOf(game);
  const artist =
    artists.get(game) ??
    (reading ? readingArtist(game, reading) : game.reading ? NO_ARTIST : gridArtist(game));
  artists.set(game, artist);
  return artist;
}
