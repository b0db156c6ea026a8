import type { Command } from 'commander';
import { type CommonFlags, loadLab, onNote, outOption, seedOption, withRunOptions } from '../options';
import { printExperiment } from '../terminal/experiment-view';
import { interruptSignal, type ShowProgress, withProgress } from '../terminal';
import { printTraining, showTraining } from './train';

type ExperimentFlags = CommonFlags & { quick?: boolean; out?: string; extend?: string };

const hooks = (
  show: ShowProgress,
): { signal: AbortSignal; onNote: typeof onNote; onProgress(done: number): void } => ({
  signal: interruptSignal(),
  onNote,
  onProgress: (done) => show('Running', done),
});

async function runExperiment(experiment: string, { json, out, ...flags }: ExperimentFlags): Promise<void> {
  const { run } = await loadLab();
  printExperiment(
    json,
    await withProgress(true, (show) =>
      run({ ...flags, ...hooks(show), experiment, out: flags.extend === undefined ? (out ?? true) : out }),
    ),
  );
}

async function runStudy(study: string, { json, out, ...flags }: ExperimentFlags): Promise<void> {
  const { reproduce } = await loadLab();
  printExperiment(
    json,
    await withProgress(true, (show) => reproduce({ ...flags, ...hooks(show), study, out: out ?? true })),
  );
}

async function resumeRun(folder: string, { json, ...flags }: CommonFlags): Promise<void> {
  const { resume } = await loadLab();
  const result = await withProgress(true, (show) =>
    resume({
      ...flags,
      ...hooks(show),
      folder,
      onProgress: (progress) =>
        progress.phase ? showTraining(show, progress) : show('Running', progress.done),
    }),
  );
  if (result.command === 'train') printTraining(json, result.game ?? '', result);
  else printExperiment(json, result);
}

export function addExperimentCommands(program: Command): void {
  withRunOptions(program.command('run'))
    .description('run an experiment: arms, sweeps and seeds')
    .argument('<file>', 'JSON, or a JavaScript or TypeScript module')
    .addOption(outOption())
    .option(
      '--extend <dir>',
      "add the file's new seeds and arms to an earlier run of it, in that run's folder",
    )
    .addOption(seedOption())
    .action(runExperiment);
  withRunOptions(program.command('reproduce'))
    .description("run a paper's study, and say which of its claims hold")
    .argument('<study>', 'dice-overflow, pattern-transfer, feature-utilities or gomoku-ga')
    .option('--quick', 'fewer seeds and shorter runs')
    .addOption(outOption())
    .addOption(seedOption())
    .action(runStudy);
  withRunOptions(program.command('resume'))
    .description('carry on a stopped train, run or reproduce')
    .argument('<dir>', "the run's folder")
    .action(resumeRun);
}
