import { type Analyst, type Evaluator, type Game, OVER, Random } from '@x/core';
import { type Experience, paddedCells, recordBytes } from '../tuples/experience';
import { Choices } from './choices';
import { GREEDY_PLIES, GREEDY_SHARE, GREEDY_STARTS, MOST_PLIES_BACK } from './constants';
import type { FullJob } from './job';

interface Step {
  cells: Uint8Array;
  turn: number;
  target: number;
  /** How much worse than the best move the one played is. NaN if that is not known, as after a random move. */
  gap: number;
}

/** Follows `line` for `branch` plies, unless that is -1, and leaves its own moves there. */
function playGame(
  game: Game,
  choices: Choices,
  job: FullJob,
  random: Random,
  line: number[],
  branch: number,
): Step[] {
  const { exploration, variety, starts, greed } = job;
  const greedy = branch < 0 && greed > 0 && random.float() < greed ? random.below(2) : -1;
  const limit = greedy < 0 ? game.plyLimit : Math.min(game.plyLimit, GREEDY_PLIES);
  const share = greedy < 0 ? starts : GREEDY_STARTS;
  const opening = branch >= 0 ? branch + 1 : share > 0 && random.float() < share ? 0 : game.openingPlies;
  // Some games are played with care and some are lopsided, so that the tables also learn what a bad position is.
  const chances = [0, 1].map(() => 8 * exploration * random.float() * random.float() * random.float());
  const noise = variety > 0 ? 2 * variety * random.float() : 0;
  const position = game.start();
  const steps: Step[] = [];
  line.length = Math.max(0, branch);
  for (const move of line) position.play(move);
  while (line.length < limit && position.turn() !== OVER) {
    const turn = position.turn();
    const { best, value, varied, gap } = choices.judge(position, noise);
    let move = varied;
    // The rest of the game must show the margin that the search did not.
    if (Number.isNaN(value)) move = best;
    else if (turn === greedy && random.float() < GREEDY_SHARE) move = choices.greediestMove(position);
    else if (line.length < opening || random.float() < chances[turn]) move = choices.anyMove(position);
    steps.push({
      cells: position.cells().slice(),
      turn,
      target: value,
      gap: move === best ? 0 : move === varied ? gap : NaN,
    });
    line.push(move);
    position.play(move);
  }
  const last = steps[steps.length - 1];
  if (Number.isNaN(last.target))
    last.target = position.turn() === OVER ? choices.endingFor(position, last.turn) : 0;
  return steps;
}

/**
 * The λ-return, from the end backwards, with what each varied move gave away put back. What followed a random move
 * says nothing of the position before it. Returns the step after which the value changed the most.
 */
function blendTargets(steps: Step[], lambda: number): number {
  let [worst, surprise, laterValue] = [0, 0, steps[steps.length - 1].target];
  for (let index = steps.length - 2; index >= 0; index--) {
    const [step, later] = [steps[index], steps[index + 1]];
    const sign = later.turn === step.turn ? 1 : -1;
    const onward = later.target * sign;
    const own = Number.isNaN(step.target) ? onward : step.target;
    if (!Number.isNaN(step.gap)) {
      step.target = Math.fround((1 - lambda) * own + lambda * Math.min(1, onward + step.gap));
      const change = Math.abs(own - step.gap - laterValue * sign);
      if (change > surprise) [worst, surprise] = [index, change];
    }
    laterValue = own;
  }
  return worst;
}

function recordsOf(steps: readonly Step[], cellCount: number): Uint8Array {
  const records = new Uint8Array(steps.length * recordBytes(cellCount));
  const view = new DataView(records.buffer);
  steps.forEach(({ cells, turn, target, gap }, index) => {
    const start = index * recordBytes(cellCount);
    records.set(cells, start);
    view.setFloat32(start + paddedCells(cellCount), target, true);
    records.set([turn, Number(Number.isNaN(gap))], start + paddedCells(cellCount) + 4);
  });
  return records;
}

export function playPlainly(game: Game, evaluator: Evaluator, search: Analyst, job: FullJob): Experience {
  const random = new Random(job.seed);
  const choices = new Choices(game, evaluator, search, job, random);
  const [steps, line]: [Step[], number[]] = [[], []];
  let games = 0;
  for (let branch = -1; steps.length < job.positions; games++) {
    const played = playGame(game, choices, job, random, line, branch);
    const worst = Math.max(0, branch) + blendTargets(played, job.lambda);
    steps.push(...played);
    const isRevisited = job.revisits > 0 && random.float() < job.revisits;
    branch = isRevisited ? Math.max(0, worst - random.below(MOST_PLIES_BACK)) : -1;
  }
  return { records: recordsOf(steps, game.board.coordinates.length), games };
}
