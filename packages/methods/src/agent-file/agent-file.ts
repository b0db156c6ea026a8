import { type Board, type GeneralGame, hashCells, InputError, quote } from '@x/core';
import { formatSpec, readAs } from '@x/core/internal';
import * as z from 'zod/mini';

export const FORMAT = 'evoplay-agent';
const VERSION = 3;
/** The `method` of a file that a method of the user's own wrote. */
export const OWN = 'own';

const settings = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
const count = z.int().check(z.gte(0));

const SCHEMA = z.object({
  format: z.literal(FORMAT),
  /** The lowest that does not misread the file: 2 where it holds a reading, and 3 for tables that grow. */
  version: z.literal([1, 2, VERSION]),
  game: z.object({
    name: z.string(),
    settings,
    board: z.string(),
    reading: z.optional(z.record(z.string(), z.unknown())),
  }),
  method: z.string(),
  settings,
  seed: count,
  /** Of the run that wrote the file, and of the runs that it carried on from. */
  steps: count,
  earlierSteps: count,
  model: z.record(z.string(), z.unknown()),
  /** Only in `population.json`, which is its champion's agent file with this added. */
  population: z.optional(z.record(z.string(), z.unknown())),
});

/** What `agent.json` holds: data, never code. */
export type AgentFile = z.infer<typeof SCHEMA>;

/** Checks part of an agent file, and names the first field that is wrong. */
export function readField<Value>(schema: z.ZodMiniType<Value>, value: unknown, prefix: string[] = []): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new InputError(
    `the agent file is damaged: ${quote([...prefix, ...parsed.error.issues[0].path].join('.'))} is missing or wrong`,
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw new InputError(
      text.includes(FORMAT)
        ? 'the agent file is truncated or damaged: it is not valid JSON'
        : 'this is not an agent file: it is not valid JSON in UTF-8, or it is truncated',
    );
  }
}

/** Takes the file's text, or its parsed JSON. */
export function parseAgentFile(file: unknown): AgentFile {
  const json = Object(typeof file === 'string' ? parseJson(file) : file);
  if (json.format !== FORMAT)
    throw new InputError(`this is not an agent file: it lacks "format": "${FORMAT}"`);
  if (typeof json.version === 'number' && json.version > VERSION) {
    throw new InputError(
      `the agent file has format version ${json.version}, and this evoplay reads up to ${VERSION}: upgrade evoplay`,
    );
  }
  const parsed = readField(SCHEMA, json);
  if (parsed.version === 2) readField(z.object({ reading: z.object({}) }), parsed.game, ['game']);
  return parsed;
}

/** Changes whenever a model's cells or states would come to mean something else. */
function boardFingerprint({ rows, cols, coordinates, states, symmetries }: Board): string {
  const facts = JSON.stringify([rows, cols, coordinates.length, states.map(({ name }) => name), symmetries]);
  return hashCells(new TextEncoder().encode(facts), 0).toString(16);
}

export function describeGame(game: GeneralGame): AgentFile['game'] {
  const reading = game.reading?.current() as Record<string, unknown> | null | undefined;
  return {
    name: game.name,
    settings: game.settings,
    board: boardFingerprint(game.board),
    ...(reading && { reading }),
  };
}

/** The first fields of every agent file. */
export function headOf(game: GeneralGame): Pick<AgentFile, 'format' | 'version' | 'game'> {
  const described = describeGame(game);
  return { format: FORMAT, version: described.reading ? 2 : 1, game: described };
}

/**
 * The game as the agent reads it, if it is the agent's game. `crosses` names the game's settings, such as its size,
 * that may differ from those of training.
 */
export function fitGame<Played extends GeneralGame>(
  { game: trained }: Pick<AgentFile, 'game'>,
  game: Played,
  crosses: readonly string[] = [],
): Played {
  const changed = Object.keys({ ...trained.settings, ...game.settings }).filter(
    (key) => trained.settings[key] !== game.settings[key],
  );
  if (trained.name !== game.name || changed.some((key) => !crosses.includes(key))) {
    throw new InputError(
      `the agent was trained for ${quote(formatSpec(trained))}, not for ${quote(formatSpec(game))}`,
    );
  }
  const own = readAs(game, trained.reading ?? null);
  if (changed.length === 0 && trained.board !== boardFingerprint(own.board)) {
    throw new InputError(
      `the agent was trained for other rules of ${quote(game.name)}: its cells or their values have changed since. Train it again`,
    );
  }
  return own;
}
