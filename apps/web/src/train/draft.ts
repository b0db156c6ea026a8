// The training form's values, which outlast a run, a visit to another page and a reload.
import { preference } from '@playground/kit/storage';
import { readSettings, setting, type Settings } from '@x/core';

/** Each worker holds its own copy of the model, and few methods keep more than this many busy. */
export const CORES = Math.min(navigator.hardwareConcurrency, 8);

export const RUN_SETTINGS = {
  steps: setting.optional(
    setting.integer(1, 1, 1e9, 'Stop after this many. With none, it runs until you pause it'),
  ),
  seed: setting.seed,
  workers: setting.integer(CORES, 1, 64, 'They change the speed, and never the result'),
};

/** Settings as they were typed. One that is left at its default is absent. */
export type Typed = Record<string, string>;

export interface Draft {
  game: string;
  method?: string;
  from?: string;
  run: Typed;
  byMethod: Record<string, Typed>;
}

export const draft = preference<Draft>('training-form', { game: 'dice-overflow', run: {}, byMethod: {} });

export const changeDraft = (changes: Partial<Draft>): void =>
  draft.set({ ...draft.current.value, ...changes });

/** What was typed for settings that this version still has. */
export const knownOf = (shape: Settings, typed: Typed = {}): Typed =>
  Object.fromEntries(Object.entries(typed).filter(([name]) => Object.hasOwn(shape, name)));

/** What is wrong with each setting, by its name. */
export function problemsOf(shape: Settings, typed: Typed): Typed {
  const problems: Typed = {};
  for (const [name, text] of Object.entries(typed)) {
    try {
      readSettings('', shape, { [name]: text });
    } catch {
      problems[name] = `${name} must be ${shape[name].accepts}.`;
    }
  }
  return problems;
}
