import type { Optimizer } from '@x/core';
import { expectRefusal, expectSame, expectTrue } from './expectations';

interface OptimizerTrial<Candidate, State> {
  create(seed: number): Optimizer<Candidate, State>;
  resume(state: State): Optimizer<Candidate, State>;
  fitness(candidate: Candidate): number;
  /** The fitness that it must reach within `generations`. */
  target: number;
  generations: number;
}

/** Throws unless the optimizer converges, repeats from its seed, resumes exactly and refuses bad fitness. */
export function checkOptimizer<Candidate, State>(trial: OptimizerTrial<Candidate, State>): void {
  function advance(optimizer: Optimizer<Candidate, State>, generations: number): Optimizer<Candidate, State> {
    for (let done = 0; done < generations; done++) optimizer.tell(optimizer.ask().map(trial.fitness));
    return optimizer;
  }

  const whole = advance(trial.create(1), trial.generations);
  expectTrue(`it reaches ${trial.target}, not ${whole.best().fitness}`, whole.best().fitness >= trial.target);
  expectSame(
    'its best has the fitness it claims',
    trial.fitness(whole.best().candidate),
    whole.best().fitness,
  );
  expectTrue('seeds differ', JSON.stringify(trial.create(1).ask()) !== JSON.stringify(trial.create(2).ask()));

  const half = Math.floor(trial.generations / 2);
  const stopped = advance(trial.create(1), half);
  const batch = stopped.ask();
  expectSame('asking twice gives the same batch', stopped.ask(), batch);
  expectRefusal('NaN fitness is refused', () => stopped.tell(batch.map(() => NaN)));
  expectRefusal('too few fitness values are refused', () => stopped.tell(batch.slice(1).map(() => 0)));
  const resumed = advance(
    trial.resume(JSON.parse(JSON.stringify(stopped.state()))),
    trial.generations - half,
  );
  expectSame('a saved state resumes exactly', resumed.state(), whole.state());

  for (const fitness of [-1, 0, 1e300]) {
    const size = whole.ask().length;
    whole.tell(whole.ask().map(() => fitness));
    expectSame(`the batch keeps its size when all score ${fitness}`, whole.ask().length, size);
  }
}
