import { playMatch } from '@x/arena';
import { type Agent, identity, legalMoves } from '@x/core';
import { createPatternNeat, soloFitness } from '@x/cppn';
import { check, gomoku } from '@x/games';
import { type AgentFile, loadAgent, train } from '@x/lab';
import type { Genome } from '@x/neat';
import { paintPlainly } from '../packages/cppn/src/painting/plain-painter.fixture';
import { ratesOf, ratioRow, type Row, rounded, scoreRow } from './row';

const [SIZE, MOVES, REACH] = [12, 12, 3];
const SIDE = 2 * SIZE - 1;
const TRAINING_SECONDS = 60;
const PAPER = { form: 'paper' };
/** Training uses seed 1. */
const TEST = { games: 2000, seed: 2 };

/** The paper's algorithm, line for line, on typed arrays. */
function literalFitness(genome: Genome): number {
  const valueAt = paintPlainly(genome);
  const pattern = new Float32Array(SIDE * SIDE);
  for (let index = 0; index < pattern.length; index++)
    pattern[index] = valueAt([(index % SIDE) - SIZE + 1, Math.floor(index / SIDE) - SIZE + 1]);
  const taken = new Uint8Array(SIZE * SIZE);
  let total = 0;
  for (let black = 0; black < taken.length; black++) {
    const [blackRow, blackCol] = [Math.floor(black / SIZE), black % SIZE];
    const centre = (SIZE - 1 + blackRow) * SIDE + SIZE - 1 + blackCol;
    taken.fill(0)[black] = 1;
    let checks = 0;
    for (let step = 0; step < MOVES; step++) {
      let best = -Infinity;
      let bestRow = 0;
      let bestCol = 0;
      for (let row = 0; row < SIZE; row++) {
        for (let col = 0; col < SIZE; col++) {
          if (taken[row * SIZE + col] || pattern[centre - row * SIDE - col] <= best) continue;
          best = pattern[centre - row * SIDE - col];
          bestRow = row;
          bestCol = col;
        }
      }
      taken[bestRow * SIZE + bestCol] = 1;
      const [down, across] = [Math.abs(bestRow - blackRow), Math.abs(bestCol - blackCol)];
      if (down * across === 0 && down + across <= REACH) checks++;
    }
    const inReach = (line: number): number => Math.min(REACH, line) + Math.min(REACH, SIZE - 1 - line);
    total += checks / Math.min(MOVES, inReach(blackRow) + inReach(blackCol));
  }
  return total / taken.length;
}

export async function* checkFitnessSpeed(): AsyncGenerator<Row> {
  const fitness = soloFitness(check({ size: SIZE, moves: MOVES, reach: REACH }));
  // Networks from all through a run, since they grow.
  const neat = createPatternNeat();
  const genomes = identity(200).flatMap((generation) => {
    neat.tell(neat.ask().map(fitness));
    return [neat.ask()[generation], neat.best().candidate];
  });
  const same = genomes.filter((genome) => fitness(genome) === literalFitness(genome)).length;
  yield {
    what: 'The same score as the literal loop',
    measured: `${same} of ${genomes.length} networks`,
    target: 'all',
    met: same === genomes.length,
  };
  const [tuned, literal] = await ratesOf(
    () => identity(30).flatMap(() => genomes.map(fitness)).length,
    () => genomes.map(literalFitness).length,
  );
  yield ratioRow("The 12×12 game's fitness against the literal loop", tuned, literal, 'networks/s', 30);
}

export async function* checkGame(): AsyncGenerator<Row> {
  const game = `check:size=${SIZE},moves=${MOVES},reach=${REACH}`;
  const solved: number[] = [];
  for (const seed of identity(20)) {
    const { steps, stopped } = await train({
      game,
      method: 'cppn',
      steps: 1000,
      seed: seed + 1,
      workers: 1,
      tests: false,
    });
    if (stopped === 'perfect') solved.push(steps);
  }
  yield {
    what: 'A perfect player within 1,000 generations',
    measured: `${solved.length} of 20 seeds, in ${Math.min(...solved)} to ${Math.max(...solved)} generations`,
    target: '18',
    met: solved.length >= 18,
  };
}

async function* trainFor(game: string, method: string): AsyncGenerator<Row, AgentFile> {
  const { agent, steps, games } = await train({
    game,
    method,
    settings: PAPER,
    seconds: TRAINING_SECONDS,
    tests: false,
  });
  yield {
    what: `${method} for ${TRAINING_SECONDS} s`,
    measured: `${steps} generations, ${rounded(games)} games`,
  };
  return agent;
}

export async function* gomokuPatterns(): AsyncGenerator<Row> {
  const agent = yield* trainFor('gomoku:size=9', 'cppn');
  const { agent: first } = await train({
    game: 'gomoku:size=9',
    method: 'cppn',
    settings: PAPER,
    steps: 1,
    tests: false,
  });
  for (const [size, floor] of [
    [9, 0.85],
    [15, 0.8],
  ]) {
    const game = gomoku({ size });
    const opponents: Record<string, Agent> = {
      'the best of the first generation': loadAgent(game, first),
      'the first empty square': { move: (position) => Math.min(...legalMoves(game, position)) },
    };
    for (const [name, opponent] of Object.entries(opponents))
      yield scoreRow(
        `${size}×${size}, no search, against ${name}`,
        playMatch(game, loadAgent(game, agent), opponent, TEST),
        floor,
      );
  }
}
