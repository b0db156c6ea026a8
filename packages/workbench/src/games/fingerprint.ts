import { planMatch, playPair } from '@x/arena';
import { type Game, legalMoves, OVER, Random, randomAgent } from '@x/core';
import { type AnyGame, isSolo, readAs } from '@x/core/internal';
import { digest } from '../user-code/modules';
import type { GameModule } from './game-module';
import { referenceTo } from './game-reference';

const SEPARATOR = '+';

/** The file's own fingerprint, then one of its imports and its first moves, which may come from data. */
export function fingerprintOf(given: AnyGame, { fingerprint, imports }: GameModule): string {
  // Listing moves by their indexes infers nothing.
  const game = readAs(given, null);
  const start = game.start(new Random(1));
  const moves = legalMoves(game, start).map((move) => start.moveName(move));
  return fingerprint + SEPARATOR + digest(JSON.stringify([imports, start.format(), moves]));
}

/** How long random openings were when version 1 took its fingerprints: a tenth of a random game. */
function firstOpeningPlies(game: Game): number {
  const [agent, random] = [randomAgent(game), new Random(1)];
  let [games, plies] = [0, 0];
  for (; games < 200 && games + plies < 300; games++) {
    const position = game.start();
    for (let ply = 0; ply < game.plyLimit && position.turn() !== OVER; ply++, plies++)
      position.play(agent.move(position, random));
  }
  return Math.max(1, Math.min(8, Math.round(plies / games / 10)));
}

/** Checkpoints of version 1 follow the file's fingerprint with one of two whole games, which slow rules cannot afford. */
function hasFirstSample(game: Game, sample: string): boolean {
  const player = randomAgent(game);
  function isSampleOf(played: Game): boolean {
    const pair = playPair(played, player, player, planMatch({ games: 2 })[0]);
    return sample === digest(JSON.stringify(pair.map(({ moves, result }) => ({ moves, result }))));
  }
  // A whole `Game` names its own number of opening plies.
  return (
    isSampleOf(Object.create(game, { openingPlies: { value: firstOpeningPlies(game) } })) || isSampleOf(game)
  );
}

/** Whether a run was begun by a release whose checkpoints hold no reading. */
export const isFirstFingerprint = (saved: string): boolean => !saved.includes(SEPARATOR);

/** Whether a game is the one that a run or a job was begun with. */
export function hasFingerprint(game: AnyGame, saved: string | undefined): boolean {
  const reference = referenceTo(game);
  const own = 'spec' in reference ? reference.fingerprint : undefined;
  if (own === saved) return true;
  if (own === undefined || saved === undefined || !isFirstFingerprint(saved)) return false;
  const [file] = own.split(SEPARATOR);
  if (!saved.startsWith(file)) return false;
  return isSolo(game) ? saved === file : hasFirstSample(readAs(game, null) as Game, saved.slice(file.length));
}
