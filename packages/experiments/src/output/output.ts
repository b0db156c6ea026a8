import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { identity } from '@x/core';
import { renderReport } from '@x/reports';
import {
  fileNameOf,
  onDisk,
  type RunStore,
  usersFunction,
  VERSION,
  writeCsv,
  writeOutput,
} from '@x/workbench/internal/node';
import type { Experiment, Measurement, Results } from '../definition/experiment';
import type { ExperimentCheckpoint } from '../experiment-run';
import type { ArmPlan } from '../planning/plan';
import { compareArms, finalScores, resultsOf } from '../evidence/results';
import type { RunResult } from '../run';
import { claimSection, crossTables, curveSections, provenance, scoreTables } from './sections';

const MEASURED = ['seed', 'checkpoint', 'steps', 'games', 'seconds', 'opponent', 'score'];

/** Each setting that a grid sweeps has a column, so that nobody has to take an arm's name apart. */
function writeResults(folder: string, plan: readonly ArmPlan[], rows: readonly Measurement[]): Promise<void> {
  const swept = [...new Set(plan.flatMap(({ point }) => Object.keys(point)))].filter(
    (key) => key !== 'game' && key !== 'method',
  );
  const columnOf = (key: string): string => `setting_${key.replace(/\W/g, '_')}`;
  const described = new Map(
    plan.map(({ name, labels, settings }) => [
      name,
      {
        ...labels,
        ...Object.fromEntries(
          swept.map((key) => [
            columnOf(key),
            typeof settings[key] === 'boolean' ? String(settings[key]) : settings[key],
          ]),
        ),
      },
    ]),
  );
  return writeCsv(
    join(folder, 'results.csv'),
    ['arm', 'game', 'method', ...swept.map(columnOf), ...MEASURED],
    rows.map((row) => ({ ...row, ...described.get(row.arm) })),
  );
}

async function writeAgents(folder: string, plan: readonly ArmPlan[], { outcome }: Results): Promise<void> {
  const agents = join(folder, 'agents');
  for (const [index, { name, kind, seeds }] of plan.entries()) {
    if (kind !== 'method') continue;
    await onDisk('create', agents, () => mkdir(agents, { recursive: true }));
    for (const seed of identity(seeds)) {
      const file = { ...(await outcome(name, seed)).agent, population: undefined };
      await writeOutput(
        join(agents, `${index + 1}-${fileNameOf(name)}-seed-${seed}.json`),
        `${JSON.stringify(file)}\n`,
      );
    }
  }
}

function commandOf({ source, seed }: ExperimentCheckpoint): string {
  if (!source) return `run({ experiment, seed: ${seed} })`;
  if ('path' in source) return `evoplay run ${source.asTyped} --seed ${seed}`;
  return `evoplay reproduce ${source.study} --seed ${seed}${source.quick ? ' --quick' : ''}`;
}

/** The measurements are written first, so that they are safe even if the user's `conclude` throws. */
export async function concludeExperiment(
  header: ExperimentCheckpoint & { plan: ArmPlan[]; title: string },
  rows: Measurement[],
  store: RunStore,
  conclude: Experiment['conclude'] = () => ({}),
): Promise<RunResult> {
  const { plan, title, source } = header;
  const { folder } = store;
  const results = resultsOf(plan, rows, store);
  if (folder) await writeResults(folder, plan, rows).then(() => writeAgents(folder, plan, results));
  const finals = finalScores(plan, results);
  const comparisons = compareArms(finals, results);
  const { claims = [], sections = curveSections(plan, finals, results) } =
    (await usersFunction('conclude', conclude)(results, undefined)) ?? {};
  const result = { rows, finals, comparisons, claims, folder };
  if (!folder) return result;

  const versions = `evoplay ${VERSION} and Node ${process.versions.node} on ${process.platform} ${process.arch}`;
  const page = await renderReport({
    title,
    summary: `${commandOf(header)}${source && 'quick' in source && source.quick ? '. A quick run is too small to settle a claim.' : ''}`,
    sections: [
      ...(claims.length > 0 ? [claimSection(claims)] : []),
      ...sections,
      ...crossTables(finals),
      ...scoreTables(finals, comparisons),
      provenance(plan, commandOf(header), versions),
    ],
  });
  await writeOutput(join(folder, 'report.html'), page);
  return result;
}
