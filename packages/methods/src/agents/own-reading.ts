import { type GeneralAgent, type GeneralGame, type GeneralPosition, legalMoves, Random } from '@x/core';

interface Analysis {
  move: number;
  line?: number[];
}

type Analysing = GeneralAgent & { analyse?(position: GeneralPosition, random?: Random): Analysis };

/**
 * An agent that thinks in `own`, the game by the reading that it was trained with, and plays in `game`. Both list
 * a position's moves in the same order, under their own numbers.
 */
export function playingIn(game: GeneralGame, own: GeneralGame, agent: Analysing): GeneralAgent {
  const [outer, inner] = [game.reading, own.reading];
  if (!outer || !inner || outer === inner) return agent;
  const translate = (move: number, from: GeneralPosition, to: GeneralPosition): number =>
    legalMoves(game, to)[legalMoves(own, from).indexOf(move)];

  function translateLine(line: readonly number[], position: GeneralPosition): number[] {
    const walked = inner?.enter(position) as GeneralPosition;
    return line.flatMap((move, ply) => {
      if (ply > 0) walked.play(line[ply - 1], new Random(0));
      return translate(move, walked, outer?.enter(walked) as GeneralPosition);
    });
  }

  const { analyse } = agent;
  const wrapped: Analysing = {
    move(position, random) {
      const entered = inner.enter(position);
      return translate(agent.move(entered, random), entered, position);
    },
    ...(analyse && {
      analyse(position, random) {
        const entered = inner.enter(position);
        const found = analyse.call(agent, entered, random);
        const line =
          found.line && translateLine(game.hasChance ? found.line.slice(0, 1) : found.line, position);
        return { ...found, move: translate(found.move, entered, position), ...(line && { line }) };
      },
    }),
  };
  return wrapped;
}
