import { InputError } from '@x/core';
import { show } from '../user-game/rules';
import { declaredFunctions } from './flow/phases';
import type { Config, Hook } from './flow/types';

/** The first version whose functions take one object, `({G, ctx}, ...args)`. */
const CONTEXT_SINCE = 50;
/** Before this version, turns and phases were declared in another way. */
const OLDEST = 33;

/** A function's parameters as its source spells them, less their defaults. */
export function parametersOf(hook: Hook): string[] {
  const source = String(hook).replace(/\/\*[^]*?\*\/|\/\/.*/g, '');
  const lone = /^([\w$]+)\s*=>/.exec(source);
  if (lone) return [lone[1]];
  const parameters = [''];
  let depth = 0;
  for (const character of source.slice(source.indexOf('(') + 1)) {
    depth += Number('([{'.includes(character)) - Number(')]}'.includes(character));
    if (depth < 0) break;
    if (depth === 0 && character === ',') parameters.push('');
    else parameters[parameters.length - 1] += character;
  }
  return parameters
    .map((text) =>
      text
        .replace(/=[^\]}]*$/, '')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter(Boolean);
}

/** Whether the rules show by their own parameters that they take `(G, ctx, ...args)`, or that they do not. */
export function looksOldStyle(config: Config): boolean | undefined {
  const functions = declaredFunctions(config).map(parametersOf);
  if (functions.some(([first = '']) => /^\{.*\b(G|ctx)\b/.test(first))) return false;
  return functions.some(([first, second]) => /^G\d*$/.test(first) || /^ctx\d*$/.test(second)) || undefined;
}

export function isOldVersion(version: unknown): boolean {
  const [, major, minor] = /^\D{0,2}(\d+)\.(\d+)/.exec(typeof version === 'string' ? version : '') ?? [];
  if (major === undefined)
    throw new InputError(`boardgameVersion must be text such as '0.49' or '0.50', not ${show(version)}`);
  if (major === '0' && Number(minor) < OLDEST)
    throw new InputError(
      `boardgame.io ${version} is too old: games must be written for 0.${OLDEST} or later`,
    );
  return major === '0' && Number(minor) < CONTEXT_SINCE;
}
