import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { markdownTable, renderFigure, type Section, texTable } from '@x/reports/internal';
import { fileNameOf, onDisk, writeCsv, writeOutput } from '@x/workbench/internal/node';
import type { Evidence } from '../evidence/evidence';
import { comparableGroups, type FinalScore, isBetweenArms } from '../evidence/final-scores';
import type { ArmPlan } from '../planning/arm-plan';
import type { SequentialResult } from '../trials/sequential-test';
import { writeInto } from './saved-results';
import { finalTable } from './sections';

const OUR_FIGURE = /^\d+-[\w-]*-(curves|scores|image|heat-map|pattern)\.svg$/;

function sequentialRow(
  { arm, baseline, verdict, overSeeds }: SequentialResult,
  plan: readonly ArmPlan[],
): FinalScore {
  const [game, opponent] = [plan.find(({ name }) => name === arm)?.labels.game ?? '', `arm:${baseline}`];
  return {
    arm,
    game,
    opponent,
    ...overSeeds,
    test: `${game}, against ${opponent}, sequential test: ${verdict}`,
    isShare: true,
  };
}

export async function writeTables(
  folder: string,
  plan: readonly ArmPlan[],
  { finals, sprt }: Evidence,
): Promise<void> {
  const ordered = [
    ...comparableGroups(finals).flat(),
    ...finals.filter(isBetweenArms),
    ...sprt.map((result) => sequentialRow(result, plan)),
  ];
  await writeCsv(
    join(folder, 'table.csv'),
    ['test', 'arm', 'game', 'opponent', 'score', 'low', 'high', 'seeds'],
    ordered.map((final) => ({ ...final, low: final.interval[0], high: final.interval[1] })),
  );
  await writeOutput(join(folder, 'table.md'), markdownTable(finalTable(ordered)));
  await writeOutput(join(folder, 'table.tex'), texTable(finalTable(ordered)));
}

/** Every figure of the report, numbered in its order. */
export async function writeFigures(folder: string, sections: readonly Section[]): Promise<void> {
  const figures = join(folder, 'figures');
  const all = sections.flatMap(({ title, figures: own = [] }) => own.map((figure) => ({ title, figure })));
  const names = new Set<string>();
  for (const { title, figure } of all) {
    const name = `${names.size + 1}-${fileNameOf(title).toLowerCase().replace(/^-|-$/g, '')}-${figure.kind}.svg`;
    const caption = 'caption' in figure && figure.caption ? `${title}: ${figure.caption}` : title;
    await writeInto(join(figures, name), await renderFigure(figure, caption));
    names.add(name);
  }
  if (!existsSync(figures)) return;
  // A run that was extended may have numbered its figures otherwise, and those would now be out of date.
  await onDisk('write in', figures, async () => {
    for (const name of await readdir(figures))
      if (OUR_FIGURE.test(name) && !names.has(name)) await rm(join(figures, name));
  });
}
