import { requireTwoPlayers } from '@x/core/internal';
import { readEngine, runEngineMatch } from '@x/engines/internal/node';
import { inPlaceRunner, type Runner } from '@x/runner';
import { referenceTo } from '@x/workbench/internal';
import { gameOf } from './entry';
import type { Side } from './jobs';
import type { Lanes } from './lanes';
import { agentOfTrial } from './set-up';
import { testBy } from './test-match';
import type { Reading, TestResult, Trial } from './trial';

async function playEngine(
  { entry, trial }: Side,
  spec: string,
  { runner, signal }: Lanes,
): Promise<TestResult> {
  const game = requireTwoPlayers(await gameOf(entry));
  const agent = await agentOfTrial(entry, trial);
  // A trial has one lane, and so one game at a time. An object cannot travel, so it thinks here.
  const canTravel = !('agent' in agent) && 'spec' in referenceTo(game);
  const oneLane: Runner = canTravel
    ? { workers: 1, run: (...job) => runner.run(...job), close: async () => undefined }
    : inPlaceRunner();
  const contestants = [agent, await readEngine(game, spec)];
  let forfeits: TestResult['forfeits'];
  function onForfeit(side: number, reason: string): void {
    if (side === 1) (forfeits ??= { count: 0, reason }).count++;
  }
  const test = await testBy(entry, (options) =>
    runEngineMatch(game, oneLane, contestants, { ...options, signal, onForfeit }),
  );
  // A match that was cut short is no measurement.
  signal?.throwIfAborted();
  return { ...test, forfeits };
}

/** Fills in the latest reading's scores against outside engines, which only the run's own process may start. */
export async function playEngines(side: Side, lanes: Lanes): Promise<Trial> {
  const { readings } = side.trial;
  const last = readings.at(-1) as Reading;
  const tests = [];
  for (const [index, { engine }] of side.entry.arm.opponents.entries())
    tests.push(engine ? await playEngine(side, engine, lanes) : last.tests[index]);
  return { ...side.trial, readings: readings.with(-1, { ...last, tests }) };
}
