// A task for threads, which load JavaScript only.
import { pathToFileURL } from 'node:url';
import { playMatch } from '@x/arena';
import { parseMove, Random } from '@x/core';
import { loadGame, openAgent } from '@x/lab';

/** Our agent against one that the checkout in `folder` loads and searches with. Positions pass between them as text. */
export async function releaseMatch({ folder, spec, ours, theirs }, terms) {
  const release = await import(pathToFileURL(`${folder}/packages/lab/dist/index.js`).href);
  const [game, theirGame] = [await loadGame(spec), await release.loadGame(spec)];
  const [agent, rival] = [await openAgent(game, ours), await release.openAgent(theirGame, theirs)];
  function move(position, random) {
    const copy = theirGame.parse(position.format());
    return parseMove(game, position, copy.moveName(rival.move(copy, new Random(random.bits()))));
  }
  return playMatch(game, agent, { move }, terms);
}
