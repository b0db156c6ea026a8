import { join } from 'node:path';
import { lookUp, readSettings, setting } from '@x/core';
import { claimFolder } from '../output-folder';
import { writeCsv, writeReport } from '../report/write';
import { type RunOptions, withRunner } from '../workbench';
import { diceOverflowStudy } from './dice-overflow';
import { featureUtilitiesStudy } from './feature-utilities';
import type { Claim, Study } from './study';

const STUDIES: Record<string, Study> = {
  'dice-overflow': diceOverflowStudy,
  'feature-utilities': featureUtilitiesStudy,
};

const SETTINGS = {
  seed: setting.seed,
  quick: setting.flag(false, 'Fewer seeds and shorter runs'),
};

export interface ReproduceOptions extends Omit<RunOptions, 'onNote'> {
  study: string;
  seed?: number;
  quick?: boolean;
  /** A new or empty folder for `results.csv` and `report.html`; `true` numbers one under `runs`. */
  out?: string | true;
  /** The share done, from 0 to 1. */
  onProgress?(done: number): void;
}

/** Runs a paper's study, and says which of its claims hold. Part of a study shows nothing, so the signal makes it throw. */
export async function reproduce({
  study: name,
  out,
  workers,
  signal,
  onProgress,
  ...rest
}: ReproduceOptions): Promise<{ claims: Claim[]; folder?: string }> {
  const study = lookUp('study', name, STUDIES);
  const { seed, quick } = readSettings('reproduce', SETTINGS, rest);
  function advance(done: number): void {
    signal?.throwIfAborted();
    onProgress?.(done);
  }
  const { claims, sections, rows, folder } = await withRunner(workers, async (runner) => ({
    folder: out === undefined ? undefined : await claimFolder(out, name, 'results.csv'),
    ...(await study.run({ runner, seed, quick, advance })),
  }));
  if (folder === undefined) return { claims };

  await writeCsv(join(folder, 'results.csv'), Object.keys(rows[0]), rows);
  const table = [
    ['Claim', 'The paper', 'Measured, with its 95% interval', 'Holds'],
    ...claims.map(({ claim, paper, measured, holds }) => [claim, paper, measured, holds ? 'yes' : 'no']),
  ];
  await writeReport(join(folder, 'report.html'), {
    title: study.title,
    summary: `evoplay reproduce ${name} --seed ${seed}${quick ? ' --quick. A quick run is too small to settle a claim.' : ''}`,
    sections: [
      {
        title: 'Claims',
        text: 'A claim of a gain holds only if its interval over the seeds is clear of zero.',
        table,
      },
      ...sections,
    ],
  });
  return { claims, folder };
}
