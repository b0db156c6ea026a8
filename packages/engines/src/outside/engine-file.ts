import { type Game, InputError, readSettings, setting, within } from '@x/core';
import { parsePairs } from '@x/core/internal';
import { readInput } from '@x/workbench/internal/node';
import * as z from 'zod/mini';
import { type Protocol, protocolFor } from '../protocols';

const SETTINGS = {
  file: setting.text('', 'A JSON file of the protocol and the command'),
  ms: setting.integer(1000, 0, 86_400_000, 'Milliseconds a move that the engine is told it has'),
  timeout: setting.optional(
    setting.integer(1, 1, 2 ** 30, 'Milliseconds of silence after which it forfeits'),
  ),
};
const GRACE_MS = 5000;

const word = z.string().check(z.regex(/^[^\0]*$/));
const SCHEMA = z.strictObject({
  protocol: z.string(),
  command: z.tuple([word.check(z.minLength(1))], word),
});
const FORM = '{"protocol": "gtp", "command": ["program", "argument"]}';

/** Never part of a job, so that no worker can be made to start a command. */
export interface OutsideEngine {
  file: string;
  protocol: Protocol;
  command: [program: string, ...rest: string[]];
  ms: number;
  timeout: number;
}

function parseEngineFile(game: Game, text: string): Pick<OutsideEngine, 'protocol' | 'command'> {
  // JSON would read the `\t` of `C:\tools` as a tab.
  if (/"[a-z]:\\(?!\\)/i.test(text) || /\\[^"u/bfnrt]/.test(text.replaceAll('\\\\', '')))
    throw new InputError(
      'in JSON, write a Windows path with / or with every \\ doubled: "C:/tools/edax.exe"',
    );
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new InputError(`an engine file is JSON in UTF-8, such as ${FORM}`);
  }
  const { data, error } = SCHEMA.safeParse(json);
  if (data) return { protocol: protocolFor(game, data.protocol), command: data.command };
  throw new InputError(
    error.issues[0].path[0] === 'command'
      ? `"command" must be a list of the program and its arguments, never a shell line: ${FORM}`
      : `an engine file holds a protocol, a command and nothing else: ${FORM}`,
  );
}

/** Takes a spec such as `engine:file=rhino.json,ms=200`. */
export async function readEngine(game: Game, spec: string): Promise<OutsideEngine> {
  const pairs = spec.slice('engine:'.length);
  const { file, ms, timeout } = readSettings('engine', SETTINGS, pairs ? parsePairs(pairs.split(',')) : {});
  if (file === '') throw new InputError('an outside engine needs its file, as in engine:file=rhino.json');
  const text = new TextDecoder().decode(await readInput(file));
  return { file, ms, timeout: timeout ?? ms + GRACE_MS, ...within(file, () => parseEngineFile(game, text)) };
}
