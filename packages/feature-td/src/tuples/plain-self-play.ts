import { type Analyst, type Game, legalMoves, OVER, Random } from '@x/core';
import { type Experience, paddedCells, recordBytes, squash } from './experience';

export interface SelfPlayJob {
  /** Whole games are played until there are this many. */
  positions: number;
  /** The mean chance of a random move. */
  exploration: number;
  /** How far a target looks down the game: 0 is the search's value, 1 the result. */
  lambda: number;
  /** The share of games that begin at the real start, where the rest have a random opening. None by default. */
  starts?: number;
  seed: number;
}

interface Step {
  cells: Uint8Array;
  turn: number;
  target: number;
  explored: boolean;
}

function playGame(
  game: Game,
  search: Analyst,
  { exploration, starts = 0 }: SelfPlayJob,
  random: Random,
): Step[] {
  // With no such games no lot is drawn, so that a seed keeps its games.
  const openingPlies = starts > 0 && random.float() < starts ? 0 : game.openingPlies;
  // Some games are played with care and some are lopsided, so that the tables also learn what a bad position is.
  const chances = [0, 1].map(() => 8 * exploration * random.float() * random.float() * random.float());
  const position = game.start();
  const steps: Step[] = [];
  while (steps.length < game.plyLimit && position.turn() !== OVER) {
    const best = search.analyse(position, new Random(random.bits()));
    const legal =
      steps.length < openingPlies || random.float() < chances[position.turn()]
        ? legalMoves(game, position)
        : undefined;
    const move = legal ? legal[random.below(legal.length)] : best.move;
    steps.push({
      cells: position.cells().slice(),
      turn: position.turn(),
      target: Math.fround(squash(best.value)),
      explored: move !== best.move,
    });
    position.play(move);
  }
  return steps;
}

/** The λ-return, from the end backwards. What followed a random move says nothing of the position before it. */
function blendTargets(steps: Step[], { lambda }: SelfPlayJob): void {
  for (let index = steps.length - 2; index >= 0; index--) {
    const [step, later] = [steps[index], steps[index + 1]];
    const onward = later.turn === step.turn ? later.target : -later.target;
    const share = step.explored ? 0 : lambda;
    step.target = Math.fround((1 - share) * step.target + share * onward);
  }
}

export function playPlainly(game: Game, search: Analyst, job: SelfPlayJob): Experience {
  const random = new Random(job.seed);
  const steps: Step[] = [];
  let games = 0;
  for (; steps.length < job.positions; games++) {
    const played = playGame(game, search, job, random);
    blendTargets(played, job);
    steps.push(...played);
  }
  const cellCount = game.board.coordinates.length;
  const records = new Uint8Array(steps.length * recordBytes(cellCount));
  const view = new DataView(records.buffer);
  steps.forEach(({ cells, turn, target, explored }, index) => {
    const start = index * recordBytes(cellCount);
    records.set(cells, start);
    view.setFloat32(start + paddedCells(cellCount), target, true);
    records.set([turn, Number(explored)], start + paddedCells(cellCount) + 4);
  });
  return { records, games };
}
