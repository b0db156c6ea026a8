import { type GeneralAgent, type GeneralGame, InputError, quote } from '@x/core';
import { type AgentFile, OWN } from '../agent-file/agent-file';
import { loadAgent } from './load-agent';
import { type OwnMethod, reviveOwnAgent } from './own-method';

/** As much of an experiment as says where an agent's code is. */
interface CodeHolder {
  name?: string;
  method?: unknown;
  features?: unknown;
  arms?: readonly CodeHolder[];
}

/** What a module exports under that name, or else what its experiment gives the arm, or else the only one that it has. */
function findCode(exports: object, key: 'method' | 'features', armName?: unknown): unknown {
  const isCode = (value: unknown): boolean =>
    key === 'method' ? typeof value === 'function' : Array.isArray(value);
  const { default: main, [key]: named } = exports as Record<string, unknown>;
  if (isCode(main)) return main;
  const shared: CodeHolder = Object(main);
  const arms = (Array.isArray(shared.arms) ? shared.arms : []).map((arm: CodeHolder, index) => ({
    name: arm.name?.trim() ?? `arm ${index + 1}`,
    code: arm[key] ?? shared[key],
  }));
  const own = arms.find(({ name, code }) => name === armName && isCode(code));
  const all = own ? [own.code] : isCode(named) ? [named] : arms.map(({ code }) => code).filter(isCode);
  if (new Set(all).size === 1) return all[0];
  const wanted = armName === undefined ? 'one arm' : `the arm ${quote(String(armName))}`;
  throw new InputError(
    `its module must export \`${key}\`, or an experiment that has ${wanted} with \`${key}\``,
  );
}

/** An agent whose code is in a user's module: a method of their own, or their features for `feature-td`. */
export function loadWithModule(
  game: GeneralGame,
  file: AgentFile,
  exports: object,
  budget: object,
): GeneralAgent {
  if (file.method === OWN)
    return reviveOwnAgent(game, file, findCode(exports, 'method', file.model.arm) as OwnMethod, budget);
  if (file.settings.features !== 'own') return loadAgent(game, file, budget);
  const features = findCode(exports, 'features');
  return loadAgent(Object.assign(Object.create(game), { features }), file, budget);
}
