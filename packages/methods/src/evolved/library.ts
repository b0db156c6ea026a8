import { InputError, quote } from '@x/core';
import { formatSpec } from '@x/core/internal';
import { type Brood, MAX_SOURCES, type Source } from '@x/cppn/internal';
import * as z from 'zod/mini';
import { type AgentFile, readField } from '../agent-file/agent-file';
import { FORMS, readGenome, readModel } from './loader';

const MAX_MEMBERS = 2000;

/** What `population.json` adds to its champion's agent file. */
export interface Population extends Omit<Brood, 'champion'> {
  /** Asks for a trial even if the game is the same. */
  isPooled?: boolean;
}

const upTo = <Item>(item: z.ZodMiniType<Item>, limit: number): z.ZodMiniType<Item[]> =>
  z.array(item).check(z.maxLength(limit));
const side = z.int().check(z.gte(1), z.lte(10_000));
const SHAPE = z.object({
  form: z.enum(['patterns', 'substrate', 'direct']),
  rows: side,
  cols: side,
  inputs: upTo(z.string(), 10_000),
  outputs: upTo(z.string(), 256),
});
const POPULATION = z.object({
  members: upTo(z.object({ genome: z.unknown(), fitness: z.number(), species: z.int() }), MAX_MEMBERS),
  library: upTo(
    z.object({
      game: z.string(),
      shape: SHAPE,
      genomes: upTo(z.unknown(), MAX_MEMBERS + 1).check(z.minLength(1)),
    }),
    MAX_SOURCES,
  ),
  trial: upTo(z.object({ game: z.string(), score: z.number() }), MAX_SOURCES + 1),
  isPooled: z.optional(z.boolean()),
});

/** A bare agent file has an empty one. */
export function readPopulation({ population }: AgentFile): Population {
  if (!population) return { members: [], library: [], trial: [] };
  const { members, library, ...rest } = readField(POPULATION, population, ['population']);
  return {
    ...rest,
    members: members.map((member) => ({ ...member, genome: readGenome(member.genome) })),
    library: library.map((source) => ({ ...source, genomes: source.genomes.map(readGenome) })),
  };
}

/** Everything in a file that a run could start from. Its own population, champion first, is the last. */
export function readSources(method: string, file: AgentFile): Source[] {
  if (file.method !== method) {
    const hint = Object.hasOwn(FORMS, file.method)
      ? `. Its networks move to any game with --method ${file.method}`
      : '';
    throw new InputError(`${method} cannot carry on from an agent of ${quote(file.method)}${hint}`);
  }
  const { members, library } = readPopulation(file);
  const champion = readModel(file).genome;
  const text = JSON.stringify(champion);
  const place = members.findIndex(({ genome }) => JSON.stringify(genome) === text);
  const others = members.filter((_, index) => index !== place).map(({ genome }) => genome);
  const shape = readField(SHAPE, file.model.shape, ['model', 'shape']);
  return [...library, { game: formatSpec(file.game), shape, genomes: [champion, ...others] }];
}

/** One file that holds all their populations, so that a run from it chooses among them. */
export function poolSources(files: readonly AgentFile[]): AgentFile {
  const last = files[files.length - 1];
  const library = files.flatMap((file) => readSources(last.method, file)).slice(0, -1);
  if (library.length > MAX_SOURCES)
    throw new InputError(`a run can choose among at most ${MAX_SOURCES + 1} sources`);
  return { ...last, population: { ...readPopulation(last), library, isPooled: true } };
}
