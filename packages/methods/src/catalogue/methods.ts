import { InputError, lookUp, quote, type Setting } from '@x/core';
import { type AnyGame, readAs } from '@x/core/internal';
import type { Section } from '@x/reports/internal';
import type { AgentFile } from '../agent-file/agent-file';
import { METHODS } from '../lists/methods';
import type { Method } from '../method/method';

type Descriptions = Record<string, Omit<Setting<unknown>, 'schema'>>;

const describe = ({ settings }: Method): Descriptions =>
  Object.fromEntries(
    Object.entries(settings).map(([key, { initial, accepts, about }]) => [key, { initial, accepts, about }]),
  );

/** Every method's settings, for help texts and forms. */
export const describeMethods = (): Record<string, Descriptions> =>
  Object.fromEntries(Object.entries(METHODS).map(([name, method]) => [name, describe(method)]));

export const defaultMethod = (game: AnyGame): string => (game.starts ? 'cppn' : 'feature-td');

/** What an agent has learned, as a report would show it. */
export function explainAgent(game: AnyGame, file: AgentFile): Section[] {
  return lookUp('method', file.method, METHODS).explain(readAs(game, file.game.reading ?? null), file);
}

/** One file for a run to carry on from, which may hold several for it to choose among. */
export function poolFiles(files: readonly AgentFile[]): AgentFile {
  const last = files.at(-1);
  if (!last) throw new InputError('from is an empty list');
  if (files.length === 1) return last;
  const pool = METHODS[last.method]?.pool;
  if (pool) return pool(files);
  const able = Object.keys(METHODS).filter((name) => METHODS[name].pool);
  throw new InputError(`only ${able.join(', ')} can choose among several sources, not ${quote(last.method)}`);
}
