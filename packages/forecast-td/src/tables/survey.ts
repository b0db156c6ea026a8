import { type GeneralGame, type GeneralPosition, OVER, Random, randomAgent, scoresOf } from '@x/core';
import type { GeneralLayout } from './layout';
import { sumOfSquares } from './sight';

const MIN_EXPLAINED = 0.6;
const MAX_GAMES = 100;
const MAX_PLIES = 3000;
/** Rules take longer on a large board, so there the survey is shorter. */
const MAX_CELLS_SEEN = 150_000;

/** Calls `visit` at every position of some random games, the last of each included. They are always the same games. */
export function walkRandomGames(
  game: GeneralGame,
  visit: (position: GeneralPosition, ply: number) => void,
  maxPlies: number = Math.min(MAX_PLIES, MAX_CELLS_SEEN / game.board.coordinates.length),
): void {
  const [agent, random] = [randomAgent(game), new Random(1)];
  for (let games = 0, plies = 0; games < MAX_GAMES && plies < maxPlies; games++) {
    const position = game.start(random);
    visit(position, 0);
    for (
      let ply = 0;
      ply < game.plyLimit && plies < 3 * maxPlies && position.turn() !== OVER;
      ply++, plies++
    ) {
      position.play(agent.move(position, random), random);
      visit(position, ply + 1);
    }
  }
}

/** What the ends of random games show of the scores. */
export interface Endings {
  running?: GeneralLayout['running'];
  /** Whether that is the score exactly, so that the tables need not read its counter. */
  isScoreShown?: boolean;
  onlyRises?: boolean;
  /** How far scores usually lie from their game's mean; 0 if they only name winners. */
  spread: number;
}

const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The straight line by which final scores follow a quantity, and the share of their variance that it explains. */
function fitOf(quantities: number[], scores: number[]): { factor: number; explained: number } {
  const [across, up] = [quantities, scores].map((values) => values.map((value) => value - meanOf(values)));
  const product = (one: number[], other: number[]): number =>
    meanOf(one.map((value, at) => value * other[at]));
  const factor = product(across, up) / product(across, across);
  return { factor: Math.fround(factor), explained: (factor * product(across, up)) / product(up, up) || 0 };
}

export function surveyEndings(game: GeneralGame): Endings {
  const ends: { scores: readonly number[]; quantities: number[] }[] = [];
  /** The ways in which each quantity was seen to change within a game. */
  const changes: Set<number>[] = [];
  let before: number[] = [];
  walkRandomGames(game, (position, ply) => {
    const quantities = [sumOfSquares(game, position.cells()), ...(position.amounts?.() ?? [])];
    quantities.forEach((value, at) =>
      (changes[at] ??= new Set()).add(ply > 0 ? Math.sign(value - before[at]) : 0),
    );
    before = quantities;
    if (position.turn() === OVER) ends.push({ scores: scoresOf(position), quantities });
  });
  const scores = ends.flatMap((end) => end.scores);
  if (game.sides.length === 1) {
    // The tables make up for whatever the line misses, so one that fits only roughly still gives them a start.
    const [best] = (ends[0]?.quantities ?? [])
      .map((_, at) => ({
        counter: at - 1,
        ...fitOf(
          ends.map(({ quantities }) => quantities[at]),
          scores,
        ),
      }))
      .reverse()
      .sort((a, b) => b.explained - a.explained);
    if (new Set(scores).size <= 2 || best.explained < MIN_EXPLAINED) return { spread: 0 };
    const { counter, factor, explained } = best;
    const isScoreShown = explained > 1 - 1e-9;
    const isWhole = isScoreShown && Math.abs(scores[0] - factor * ends[0].quantities[counter + 1]) < 1e-6;
    const onlyRises = isWhole && !changes[counter + 1].has(-Math.sign(factor));
    return { spread: 0, running: { counter, factor }, isScoreShown, onlyRises };
  }
  const gaps = ends.flatMap((end) => end.scores.map((score) => Math.abs(score - meanOf(end.scores))));
  return { spread: new Set(scores).size > 3 ? meanOf(gaps) : 0 };
}
