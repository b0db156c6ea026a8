import { type Agent, InputError, OVER, type SoloGame, type SoloPosition, within } from '@x/core';
import { soloPlayers } from '@x/cppn';
import type { AgentFile } from '../agent-file/agent-file';
import { FORMS, MISFIT, readModel } from '../evolved/loader';

/** An evolved network's player of a game for one. Its `rank` is the moves that it would make from here, in order. */
export function loadSoloAgent(
  game: SoloGame,
  file: AgentFile,
  budget: object,
): Agent & { rank(position: SoloPosition): number[] } {
  if (!Object.hasOwn(FORMS, file.method))
    throw new InputError(`${game.name} is a game for one player, and ${file.method} needs two`);
  if (Object.keys(budget).length > 0)
    throw new InputError('a game for one player is played with no search, so it takes no budget');
  const { encoding, genome } = readModel(file);
  const player = within(MISFIT, () => soloPlayers(game, encoding)(genome));
  return {
    move: (position) => player.move(position as unknown as SoloPosition),
    rank(position) {
      const moves: number[] = [];
      while (position.turn() !== OVER) position.play((moves[moves.length] = player.move(position)));
      moves.forEach(() => position.undo());
      return moves;
    },
  };
}
