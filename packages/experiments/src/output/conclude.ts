import { join } from 'node:path';
import { renderReport, type Section } from '@x/reports';
import { type RunStore, usersFunction, writeOutput } from '@x/workbench/internal/node';
import { expandArms } from '../definition/arms';
import type { Claim, Conclusions, Experiment, Measurement } from '../definition/experiment';
import { type Evidence, weigh } from '../evidence/evidence';
import type { PlannedExperiment } from '../planning/arm-plan';
import type { Findings } from '../trials/schedule';
import { curveSections } from './curves';
import { writeFigures, writeTables } from './exports';
import { commandOf, provenance, spendingSection } from './provenance';
import { writeResults } from './results-csv';
import { writeTrialResults } from './saved-results';
import { claimSection, crossTables, finalSection, sequentialSection, testSections } from './sections';

export interface RunResult extends Evidence {
  rows: Measurement[];
  claims: Claim[];
  folder?: string;
}

/** The measurements are written first, so that they are safe even if the user's `conclude` throws. */
export async function concludeExperiment(
  run: PlannedExperiment,
  findings: Findings,
  store: RunStore,
  experiment?: Experiment,
): Promise<RunResult> {
  const { plan, title, source } = run;
  const { folder } = store;
  const { results, evidence } = weigh(run, experiment ? expandArms(experiment) : [], findings, store);
  const { finals, comparisons, warnings } = evidence;
  const rows = [...results.rows];
  if (folder) {
    await writeResults(join(folder, 'results.csv'), run, findings, rows);
    await writeTables(folder, plan, evidence);
    warnings.push(...(await writeTrialResults(folder, run, store)));
  }
  const conclude = usersFunction('conclude', experiment?.conclude ?? ((): object => ({})));
  const { claims = [], sections: own }: Conclusions = (await conclude(results, undefined)) ?? {};
  const result = { rows, ...evidence, claims, folder };
  if (!folder) return result;

  const hasRows = ({ table = [] }: Section): boolean => table.length > 1;
  const sections = [
    ...(warnings.length > 0 ? [{ title: 'Warnings', verdicts: warnings }] : []),
    ...[claimSection(claims), sequentialSection(evidence)].filter(hasRows),
    ...(own ?? curveSections(plan, finals, results)),
    ...crossTables(finals),
    ...[finalSection(finals), ...testSections(comparisons), spendingSection(plan, evidence)].filter(hasRows),
    provenance(run, findings),
  ];
  const isQuick = source && 'quick' in source && source.quick;
  const summary = `${commandOf(run)}${isQuick ? '. A quick run is too small to settle a claim.' : ''}`;
  await writeOutput(join(folder, 'report.html'), await renderReport({ title, summary, sections }));
  await writeFigures(folder, sections);
  return result;
}
