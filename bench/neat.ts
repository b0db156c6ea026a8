import { identity } from '@x/core';
import { evolve, type Evolved } from '@x/neat';
import { checkFitnessSpeed, checkGame, gomokuPatterns } from './neat-games';
import { type Benchmark, ratioRow, type Row, rounded } from './row';
import { installPeers } from './peers/race';
import { MAX_GENERATIONS, neatapticXor, POPULATION, SOLVED, xorFitness } from './xor';

const SEEDS = 100;

type Outcome = Pick<Evolved, 'evaluations' | 'stopped'>;

/** Whole generations count, so the networks after the solution in its generation count too. */
function evaluationsRow(what: string, runs: readonly Outcome[], ceiling: number): Row {
  const solved = runs.filter(({ stopped }) => stopped === 'target').length;
  const mean = runs.reduce((sum, { evaluations }) => sum + evaluations, 0) / runs.length;
  const deviation = Math.sqrt(
    runs.reduce((sum, run) => sum + (run.evaluations - mean) ** 2, 0) / (runs.length - 1),
  );
  return {
    what,
    measured: `${solved} of ${runs.length} solved, in a mean of ${rounded(mean)} ± ${rounded((2 * deviation) / Math.sqrt(runs.length))} evaluations`,
    target: `all, in at most ${ceiling.toLocaleString('en')}`,
    met: solved === runs.length && mean <= ceiling,
  };
}

async function* xor(): AsyncGenerator<Row> {
  installPeers();
  const runs: Outcome[] = [];
  async function ourXor(seed: number): Promise<number> {
    const options = { population: POPULATION, generations: MAX_GENERATIONS, target: SOLVED, seed };
    const { evaluations, stopped } = await evolve({ inputs: 2, outputs: 1, fitness: xorFitness, ...options });
    runs[seed - 1] = { evaluations, stopped };
    return evaluations;
  }
  // The two take turns of 25 seeds. The first four turns warm up the compiler, whose time would count too.
  const theirXor = async (): Promise<number> => (await neatapticXor()).evaluations;
  const tallies = [ourXor, theirXor].map((solve) => ({ solve, evaluations: 0, seconds: 0 }));
  for (const turn of identity(8)) {
    const first = 1 + (turn % 4) * (SEEDS / 4);
    for (const tally of tallies) {
      const before = process.cpuUsage();
      let evaluations = 0;
      for (let seed = first; seed < first + SEEDS / 4; seed++) evaluations += await tally.solve(seed);
      const { user, system } = process.cpuUsage(before);
      if (turn < 4) continue;
      tally.evaluations += evaluations;
      tally.seconds += (user + system) / 1e6;
    }
  }
  const [ours, theirs] = tallies.map(({ evaluations, seconds }) => evaluations / seconds);
  yield evaluationsRow('XOR', runs, 4755);
  yield { what: 'neataptic', measured: `a mean of ${rounded(tallies[1].evaluations / SEEDS)} evaluations` };
  yield ratioRow('Against neataptic', ours, theirs, 'evaluations a CPU-second', 2);
}

async function* doublePole(): AsyncGenerator<Row> {
  const { balancePoles } = await import(new URL('../examples/double-pole.js', import.meta.url).href);
  const runs: Outcome[] = [];
  for (const seed of identity(SEEDS)) runs.push(await balancePoles(seed + 1));
  yield evaluationsRow('Double pole balancing, with velocities', runs, 3600);
}

export const NEAT: Record<string, Benchmark> = {
  'neat-xor': xor,
  'neat-poles': doublePole,
  'neat-fitness': checkFitnessSpeed,
  'neat-check': checkGame,
  'neat-gomoku': gomokuPatterns,
};
