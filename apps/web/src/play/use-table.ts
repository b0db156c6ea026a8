import type { Scene } from '@playground/backstage/games';
import { readyGame, type ReadyGame, versionOf } from '@playground/backstage/library';
import { referee } from '@playground/backstage/worker';
import { route, useAnswer } from '@playground/kit/shell';
import { type Match, movesIn, readMatch, rollsIn, seedIn, specIn } from './match';

/** A game as it stands on the screen. */
export interface Table {
  game: ReadyGame;
  match: Match;
  /** The link's, as it was when `match` was read. The route may have moved on within the same render. */
  query: URLSearchParams;
  scene: Scene;
  /** The link has moved on, and its scene is on the way. */
  isStale: boolean;
}

/** The table that the link stands for. The last one stays up until the next is ready. */
export function useTable(): Table | undefined {
  const { query } = route.value;
  const spec = specIn(query);
  const line = { seed: seedIn(query), moves: movesIn(query), rolls: rollsIn(query) };
  const { value, latest, error } = useAnswer(
    query.has('seed') ? JSON.stringify([versionOf(spec), line]) : undefined,
    async () => {
      const game = await readyGame(spec);
      return { game, query, scene: await referee.call('sceneOf', [game.source, line]) };
    },
  );
  if (error) throw error;
  if (!latest) return undefined;
  const { game, scene } = latest;
  const isSameGame = specIn(latest.query) === spec;
  const match = readMatch(isSameGame ? query : latest.query, game);
  return { game, scene, match, query, isStale: !value };
}
