import { InputError, lookUp, within } from '@x/core';
import { StaleError } from '@x/core/internal';
import { importModule, type ModuleReference, pathFor, readText } from '@x/workbench/internal/node';
import type { Experiment, Study } from './experiment';
import { checkExperiment } from './schema';

/** Where a job finds an experiment's code. An object cannot travel to a thread. */
export type ExperimentReference =
  { study: string; quick: boolean } | ModuleReference | { experiment: Experiment };

export interface OpenExperiment {
  experiment: Experiment;
  reference: ExperimentReference;
}

const modules = new Map<string, Promise<OpenExperiment>>();

let studies: Record<string, Study> = {};

/** A study is code, which a job finds by its name. Whoever runs studies says what the names mean, on every thread. */
export function findStudiesIn(named: Record<string, Study>): void {
  studies = named;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`this is not JSON in UTF-8: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
}

export const isJson = (path: string): boolean => /\.json$/i.test(path);

export async function readExperiment(path: string): Promise<OpenExperiment> {
  if (isJson(path)) {
    const text = await readText(path);
    const experiment = within(path, () => checkExperiment(parseJson(text)));
    return { experiment, reference: { experiment } };
  }
  const { exports, fingerprint } = await importModule<{ default?: unknown }>(path);
  const experiment = within(`${path}: its default export`, () => checkExperiment(exports.default));
  return { experiment, reference: { path, fingerprint } };
}

/** The experiment that a job names, on whichever thread it runs. */
export async function experimentFor(reference: ExperimentReference): Promise<Experiment> {
  if ('experiment' in reference) return reference.experiment;
  if ('study' in reference) return checkExperiment(lookUp('study', reference.study, studies)(reference));
  const path = pathFor(reference);
  const reading = modules.get(path) ?? readExperiment(path);
  modules.set(path, reading);
  const opened = await reading;
  if ((opened.reference as ModuleReference).fingerprint !== reference.fingerprint)
    throw new StaleError(`${reference.path} has changed since the run began`);
  return opened.experiment;
}
