import { type Game, OVER, Random, randomAgent } from '@x/core';

const GAMES = 200;
const MAX_PLIES = 20_000;
const PLACEMENT_SHARE = 0.9;
const LONG_PLIES = 100;

/** What random play shows of a game. It always plays the same games, so the same rules give the same survey. */
export interface Survey {
  /** `counts[cell][state]`. */
  counts: readonly (readonly number[])[];
  /** Nearly every move fills one cell, so the board fills up in a fixed number of moves. */
  isPlacement: boolean;
  meanPlies: number;
}

function playSurvey(game: Game): Survey {
  const { coordinates, states } = game.board;
  const counts = coordinates.map(() => states.map(() => 0));
  const startCells = game.start().cells();
  const startCounts = states.map(
    (_, state) => startCells.filter((found, cell) => found === state && coordinates[cell]).length,
  );
  const blank = startCounts.indexOf(Math.max(...startCounts));
  const [agent, random] = [randomAgent(game), new Random(1)];
  let [played, plies, placements] = [0, 0, 0];

  for (; played < GAMES && plies < MAX_PLIES; played++) {
    const position = game.start();
    for (let ply = 0, before = NaN; ply <= game.plyLimit; ply++) {
      let count = 0;
      position.cells().forEach((state, cell) => {
        counts[cell][state]++;
        if (coordinates[cell] && state !== blank) count++;
      });
      if (count === before + 1) placements++;
      before = count;
      if (position.turn() === OVER) break;
      position.play(agent.move(position, random));
      plies++;
    }
  }
  return { counts, isPlacement: placements >= PLACEMENT_SHARE * plies, meanPlies: plies / played };
}

const surveys = new WeakMap<Game, Survey>();

export function surveyGame(game: Game): Survey {
  const survey = game.board.survey ?? surveys.get(game) ?? playSurvey(game);
  surveys.set(game, survey);
  return survey;
}

/** Whether play swings to and fro for over 100 plies, without filling the board. */
export function isLongGame(game: Game): boolean {
  const { isPlacement, meanPlies } = surveyGame(game);
  return !isPlacement && meanPlies > LONG_PLIES;
}
