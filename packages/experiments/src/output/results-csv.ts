import { writeCsv } from '@x/workbench/internal/node';
import type { Measurement } from '../definition/experiment';
import type { PlannedExperiment } from '../planning/arm-plan';
import { testSeedOf, trialSeedOf } from '../trials/entry';
import type { Findings } from '../trials/schedule';

const MEASURED = ['seed', 'checkpoint', 'steps', 'games', 'seconds', 'opponent', 'score'];

const cellOf = (value: unknown): unknown =>
  typeof value === 'boolean'
    ? String(value)
    : value !== null && typeof value === 'object'
      ? JSON.stringify(value)
      : value;

/** Names that differ only in their punctuation get numbers. */
function columnsFor(keys: readonly string[]): Map<string, string> {
  const columns = new Map<string, string>();
  for (const key of new Set(keys)) {
    const [name, taken] = [`setting_${key.replace(/\W/g, '_')}`, new Set(columns.values())];
    let column = name;
    for (let number = 2; taken.has(column); number++) column = `${name}_${number}`;
    columns.set(key, column);
  }
  return columns;
}

/** Each setting has a column, so that nobody has to take an arm's name apart. The swept ones come first. */
export function writeResults(
  path: string,
  { plan, seed }: PlannedExperiment,
  { trials }: Findings,
  rows: readonly Measurement[],
): Promise<void> {
  const inForce = plan.map((arm, index) =>
    trials[index].map(({ settings }) => ({ ...arm.settings, ...settings })),
  );
  const swept = new Set(
    plan.flatMap(({ point }) => Object.keys(point)).filter((key) => key !== 'game' && key !== 'method'),
  );
  const columns = columnsFor([...swept, ...inForce.flat().flatMap((settings) => Object.keys(settings))]);
  const described = new Map(
    plan.map(({ name, labels, seats }, index) => [
      name,
      inForce[index].map((settings, trial) => ({
        ...labels,
        ...Object.fromEntries([...columns].map(([key, column]) => [column, cellOf(settings[key])])),
        trial_seed: trialSeedOf(seed, trial),
        test_seed: seats > 0 ? testSeedOf(trialSeedOf(seed, trial)) : undefined,
      })),
    ]),
  );
  const names = [...columns.values()];
  return writeCsv(
    path,
    [
      'arm',
      'game',
      'method',
      ...names.slice(0, swept.size),
      ...MEASURED,
      'trial_seed',
      'test_seed',
      ...names.slice(swept.size),
    ],
    rows.map((row) => ({ ...row, ...described.get(row.arm)?.[row.seed] })),
  );
}
