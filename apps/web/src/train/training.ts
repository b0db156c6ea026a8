import { RACE_IDS, runShelf } from '@playground/backstage/library';
import { computed, signal } from '@preact/signals';
import { Pacer } from './pacer';
import { Run } from './run';

export interface Training {
  run: Run;
  pacer: Pacer;
}

const trainings = new Map<string, Training>();

/** The run that this tab last set going. */
export const ownTraining = signal<Training | undefined>(undefined);

export const runs = computed(() => runShelf.all.value.filter(({ id }) => !RACE_IDS.includes(id)));

export function trainingOf(id: string): Training {
  const known = trainings.get(id);
  if (known) return known;
  const run = new Run(id);
  const pacer = new Pacer(id, async (stop) => {
    try {
      while (await run.advance(stop));
    } finally {
      run.close();
    }
  });
  trainings.set(id, { run, pacer });
  return { run, pacer };
}

/** A tab has cores for one run at a time. */
export function resume(training: Training): void {
  void ownTraining.value?.pacer.pause();
  ownTraining.value = training;
  training.pacer.go();
}

export const newRunId = (): string =>
  `run-${crypto.getRandomValues(new Uint32Array(2)).join('').slice(0, 12)}`;
