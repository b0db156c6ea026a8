import { type GeneralGame, type GeneralPosition, OVER, Random, randomAgent } from '@x/core';
import { agentsFor } from '@x/lab/browser';
import { isModule } from '../games/names';
import type { GameInfo, GameSource } from '../games/views';
import { artistOf, openGame, readingOf } from './open-game';

const [SAMPLE_PLIES, SAMPLE_MS] = [60, 500];
/** A game that draws among more sizes than this deals cards or picks squares. */
const KINDS_OF_DICE = 3;

/** Half of a random game, and the sizes of all its draws. Rules that throw cut it short. */
function sampleOf(game: GeneralGame): { position: GeneralPosition; sizes: Set<number> } {
  const [random, sizes] = [new Random(1), new Set<number>()];
  const luck = {
    float: () => random.float(),
    below: (size: number) => (sizes.add(size), random.below(size)),
  };
  const position = game.start(luck);
  const deadline = performance.now() + SAMPLE_MS;
  let plies = 0;
  try {
    for (
      const agent = randomAgent(game);
      plies < SAMPLE_PLIES && performance.now() < deadline && position.turn() !== OVER;
      plies++
    )
      position.play(agent.move(position, random), luck);
  } catch {
    // `inspectRules` tells of it.
  }
  for (let undone = 0; undone < plies / 2 - 1; undone++) position.undo();
  return { position, sizes };
}

export async function describeGame(source: GameSource): Promise<{ info: GameInfo; reading?: object }> {
  const game = await openGame(source);
  const [artist, reading] = [artistOf(game), readingOf(game)];
  const { position, sizes } = sampleOf(game);
  const agents = agentsFor(game);
  // With nothing to judge positions by, search sees only the end.
  const best = isModule(source.spec) && !game.evaluator ? ['mcts'] : [];
  const info = {
    seats: game.sides.length,
    warnings: reading?.warnings ?? [],
    leftOut: reading?.leftOut ?? [],
    grid: artist.grid,
    agents: [...new Set([...best, ...agents])],
    hasChance: Boolean(game.hasChance),
    hasDice: sizes.size > 0 && sizes.size <= KINDS_OF_DICE,
    counters: artist
      .countersOf(position)
      .map(({ name, seat }) => (seat === undefined ? name : `${name} of seat ${seat}`)),
    sample: artist.facesOf(position),
  };
  return { info, reading };
}
