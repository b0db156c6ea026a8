import { InputError, quote, unknownName } from '@x/core';
import * as z from 'zod/mini';
import type { Experiment } from './experiment';

export const LIMITS = { arms: 1000, seeds: 10_000, trials: 100_000, checkpoints: 2000 };

const text = (about: string): z.ZodMiniType =>
  z
    .string(about)
    .check(z.trim(), z.minLength(1, about), z.maxLength(1000, `${about}, of up to 1,000 letters`));
const code = z.custom((value) => typeof value === 'function', 'a function');
const list = (item: z.ZodMiniType, most: number, least: number = 1): z.ZodMiniType => {
  const about = `a list of ${least} to ${most} items`;
  return z.array(item, about).check(z.minLength(least, about), z.maxLength(most, about));
};
function range(kind: 'int' | 'number', min: number, max: number): z.ZodMiniType {
  const about = `a ${kind === 'int' ? 'whole ' : ''}number from ${min} to ${max}`;
  return z[kind](about).check(z.gte(min, about), z.lte(max, about));
}
const BUDGET = 'one of {steps: N}, {games: N} and {seconds: S}, above 0';

/** It may have other fields, as the games that `readRecordFile` gives do. */
const opening = z.union([
  z.object({ position: z.optional(z.string()), moves: z.array(z.string()) }),
  z.strictObject({ position: z.string(), moves: z.prefault(z.array(z.string()), []) }),
]);

const SHARED = {
  game: z.union(
    [
      text('a game'),
      z.custom((value) => typeof value === 'object' && value !== null && !Array.isArray(value)),
    ],
    'a name, a path or a game',
  ),
  method: z.union([text('a method'), code], "a method's name, or a function"),
  features: list(code, 10_000),
  agent: text('an agent, such as search:depth=2'),
  optimizer: code,
  fitness: code,
  test: code,
  alike: list(text("a setting's name"), 100),
  settings: z.record(z.string(), z.json(), 'an object of settings'),
  grid: z.record(
    z.string(),
    list(z.union([z.string(), z.number(), z.boolean()], 'text, a number, true or false'), LIMITS.arms),
    'an object of lists',
  ),
  seeds: range('int', 1, LIMITS.seeds),
  budget: z
    .partial(
      z.strictObject(
        { steps: range('int', 1, 1e9), games: range('int', 1, 1e12), seconds: range('number', 0.001, 1e7) },
        BUDGET,
      ),
    )
    .check(z.refine((budget) => Object.values(budget).filter(Boolean).length === 1, BUDGET)),
  checkpoints: z.union(
    [range('int', 1, LIMITS.checkpoints), list(range('number', 0, 1e12), LIMITS.checkpoints)],
    `a count or a list of numbers, up to ${LIMITS.checkpoints} either way`,
  ),
  opponents: list(text('an agent, or arm:NAME'), 100, 0),
  testGames: range('int', 1, 1_000_000),
  testWith: z.partial(
    z.strictObject(
      { depth: range('int', 1, 64), nodes: range('int', 1, 1e12), ms: range('number', 0.01, 1e7) },
      'a budget of depth, nodes or ms',
    ),
  ),
  noise: range('number', 0, 1),
  openings: z.union(
    [text('a path'), list(opening, 500_000)],
    'the path of a file, or a list such as [{moves: ["f5", "d6"]}]',
  ),
  openingPlies: range('int', 0, 1000),
  sprt: z.strictObject(
    {
      baseline: text("an arm's name"),
      margin: z.optional(range('number', 0.005, 0.25)),
      games: z.optional(range('int', 2, 1_000_000)),
    },
    'an object of baseline, margin and games, such as {baseline: "NAME"}',
  ),
};
const ARM = {
  ...SHARED,
  name: text('text'),
  from: text("an arm's name, or the path of an agent file"),
  fromSeed: range('int', 0, LIMITS.seeds),
};
const WHOLE = { ...SHARED, title: text('text'), seed: range('int', 0, 2 ** 32 - 1), conclude: code };

const SCHEMA = z.extend(z.partial(z.strictObject(WHOLE, 'an object with a list of arms')), {
  arms: list(z.partial(z.strictObject(ARM, 'an object')), LIMITS.arms),
});

/** Names the first field that is wrong. */
export function checkExperiment(value: unknown): Experiment {
  const parsed = SCHEMA.safeParse(value);
  if (parsed.success) return parsed.data as unknown as Experiment;
  const { issues } = parsed.error;
  // A misspelt field is the likelier cause of a missing one.
  const issue = issues.find(({ code: kind }) => kind === 'unrecognized_keys') ?? issues[0];
  if (issue.code === 'unrecognized_keys' && typeof issue.path.at(-1) !== 'string') {
    const known = issue.path.length === 0 ? [...Object.keys(WHOLE), 'arms'] : Object.keys(ARM);
    throw unknownName(issue.path.length === 0 ? 'experiment field' : 'arm field', issue.keys[0], known);
  }
  const place = issue.path.length === 0 ? 'an experiment' : quote(z.core.toDotPath(issue.path));
  throw new InputError(`${place} must be ${issue.message}`);
}
