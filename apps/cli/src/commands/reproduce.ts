import { join } from 'node:path';
import type { Command } from 'commander';
import { type CommonFlags, jsonOption, loadLab, outOption, seedOption, workersOption } from '../options';
import { interruptSignal, print, withProgress } from '../terminal';

async function runReproduce(
  study: string,
  { json, out, ...flags }: CommonFlags & { quick?: boolean; out?: string },
): Promise<void> {
  const { reproduce } = await loadLab();
  const { claims, folder = '.' } = await withProgress(true, (show) =>
    reproduce({
      ...flags,
      study,
      out: out ?? true,
      signal: interruptSignal(),
      onProgress: (done) => show('Running', done),
    }),
  );
  const report = join(folder, 'report.html');
  const lines = claims.map(
    ({ claim, measured, holds }) => `${holds ? 'Holds' : 'Does not hold'}: ${claim}\n  ${measured}`,
  );
  print(json, { claims, report }, `${lines.join('\n')}\n\nReport: ${report}`);
}

export function addReproduceCommand(program: Command): void {
  program
    .command('reproduce')
    .description("run a paper's study, and say which of its claims hold")
    .argument('<study>', 'dice-overflow or feature-utilities')
    .option('--quick', 'fewer seeds and shorter runs')
    .addOption(outOption())
    .addOption(seedOption())
    .addOption(workersOption())
    .addOption(jsonOption())
    .action(runReproduce);
}
