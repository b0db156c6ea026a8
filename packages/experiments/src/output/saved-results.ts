import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { identity, InputError, quote } from '@x/core';
import { OWN } from '@x/methods/internal';
import { packData, unpackData } from '@x/methods/internal/node';
import { fileNameOf, onDisk, readText, type RunStore, writeOutput } from '@x/workbench/internal/node';
import type { ArmPlan, PlannedExperiment } from '../planning/arm-plan';
import { trialSeedOf } from '../trials/entry';
import { loadTrial, type Trial } from '../trials/trial';

const CANDIDATE = { format: 'evoplay-candidate', version: 1 };

export async function writeInto(path: string, text: string): Promise<void> {
  await onDisk('create', dirname(path), () => mkdir(dirname(path), { recursive: true }));
  await writeOutput(path, text);
}

async function agentFileOf({ file }: Trial): Promise<object | undefined> {
  const model = file?.method === OWN ? await packData(file.model) : file?.model;
  return model && { ...file, model, population: undefined };
}

async function candidateFileOf(
  { name }: ArmPlan,
  seed: number,
  { best, settings, readings }: Trial,
): Promise<object | undefined> {
  const packed = best?.candidate === undefined ? undefined : await packData(best.candidate);
  const score = readings.at(-1)?.tests[0]?.score;
  const scores = { score, searchFitness: best?.fitness };
  return (
    packed && {
      ...CANDIDATE,
      arm: name,
      seed,
      settings,
      ...scores,
      candidate: packed.json,
      types: packed.meta,
    }
  );
}

/** Writes every trained agent and best candidate. Returns a warning for each arm whose results are not data. */
export async function writeTrialResults(
  folder: string,
  { plan, seed: runSeed }: PlannedExperiment,
  store: RunStore,
): Promise<string[]> {
  const warnings = new Set<string>();
  for (const arm of plan.filter(({ kind }) => kind !== 'agent')) {
    const isOptimizer = arm.kind === 'optimizer';
    for (const seed of identity(arm.seeds)) {
      const trial = (await loadTrial(store, arm, seed)) as Trial;
      const file = await (isOptimizer
        ? candidateFileOf(arm, trialSeedOf(runSeed, seed), trial)
        : agentFileOf(trial));
      const name = `${arm.slot + 1}-${fileNameOf(arm.name)}-seed-${seed}.json`;
      if (file)
        await writeInto(
          join(folder, isOptimizer ? 'candidates' : 'agents', name),
          `${JSON.stringify(file)}\n`,
        );
      else
        warnings.add(
          `Not saved: the ${isOptimizer ? 'best candidate' : 'state'} of ${quote(arm.name)} holds more than numbers, text, arrays, typed arrays, maps, sets and plain objects.`,
        );
    }
  }
  return [...warnings];
}

/** The best candidate that an experiment saved at `path`, with the types that it had. */
export async function loadCandidate<Candidate = unknown>(path: string): Promise<Candidate> {
  const text = await readText(path);
  let file;
  try {
    file = Object(JSON.parse(text));
  } catch {
    throw new InputError(`${path} is truncated, or is not a candidate's file: it is not JSON in UTF-8`);
  }
  if (file.format !== CANDIDATE.format || !('candidate' in file))
    throw new InputError(
      `${path} is not a candidate's file: it lacks "format": "${CANDIDATE.format}", or "candidate"`,
    );
  if (file.version > CANDIDATE.version)
    throw new InputError(
      `${path} has format version ${file.version}, and this evoplay reads up to ${CANDIDATE.version}: upgrade evoplay`,
    );
  return (await unpackData({ json: file.candidate, meta: file.types })) as Candidate;
}
