import { type GeneralGame, type GeneralPosition, OVER, Random, randomAgent, scoresOf } from '@x/core';
import type { GeneralLayout } from './layout';
import { sumOfSquares } from './sight';

const MAX_GAMES = 100;
const MAX_PLIES = 3000;
/** Rules take longer on a large board, so there the survey is shorter. */
const MAX_CELLS_SEEN = 150_000;

/** Calls `visit` at every position of some random games, the last of each included. They are always the same games. */
export function walkRandomGames(
  game: GeneralGame,
  visit: (position: GeneralPosition) => void,
  maxPlies: number = Math.min(MAX_PLIES, MAX_CELLS_SEEN / game.board.coordinates.length),
): void {
  const [agent, random] = [randomAgent(game), new Random(1)];
  for (let games = 0, plies = 0; games < MAX_GAMES && plies < maxPlies; games++) {
    const position = game.start(random);
    visit(position);
    for (
      let ply = 0;
      ply < game.plyLimit && plies < 3 * maxPlies && position.turn() !== OVER;
      ply++, plies++
    ) {
      position.play(agent.move(position, random), random);
      visit(position);
    }
  }
}

/** What the ends of random games show of the scores. */
export interface Endings {
  running?: GeneralLayout['running'];
  /** How far scores usually lie from their game's mean; 0 if they only name winners. */
  spread: number;
}

/** The factor by which every final score follows from a quantity, give or take a constant. */
function factorOf(quantities: number[], scores: number[]): number | undefined {
  const other = quantities.findIndex((quantity) => quantity !== quantities[0]);
  const factor = (scores[other] - scores[0]) / (quantities[other] - quantities[0]);
  const follows = (score: number, at: number): boolean =>
    Math.abs(score - scores[0] - factor * (quantities[at] - quantities[0])) < 1e-6;
  return factor && new Set(scores).size > 2 && scores.every(follows) ? factor : undefined;
}

export function surveyEndings(game: GeneralGame): Endings {
  const ends: { scores: readonly number[]; quantities: number[] }[] = [];
  walkRandomGames(game, (position) => {
    if (position.turn() !== OVER) return;
    const quantities = [sumOfSquares(game, position.cells()), ...(position.amounts?.() ?? [])];
    ends.push({ scores: scoresOf(position), quantities });
  });
  const scores = ends.flatMap((end) => end.scores);
  if (game.sides.length === 1) {
    const factors = (ends[0]?.quantities ?? []).map((_, at) =>
      factorOf(
        ends.map(({ quantities }) => quantities[at]),
        scores,
      ),
    );
    const found = factors.findLastIndex(Boolean);
    return {
      spread: 0,
      ...(found >= 0 && { running: { counter: found - 1, factor: factors[found] as number } }),
    };
  }
  const gaps = ends.flatMap((end) => {
    const mean = end.scores.reduce((sum, score) => sum + score, 0) / end.scores.length;
    return end.scores.map((score) => Math.abs(score - mean));
  });
  return { spread: new Set(scores).size > 3 ? gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length : 0 };
}
