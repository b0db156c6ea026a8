import { InputError, quote } from '../errors';

const PAIR = /^\s*([a-z][\w-]*)\s*=(.*)$/is;

/** `key=value` pairs as settings. Values stay text: their owner's schema reads them. */
export function parsePairs(pairs: readonly string[]): Record<string, string> {
  const settings = new Map<string, string>();
  for (const pair of pairs) {
    const [, key, value] = PAIR.exec(pair) ?? [];
    if (key === undefined) throw new InputError(`a setting is written KEY=VALUE, not ${quote(pair)}`);
    if (settings.has(key)) throw new InputError(`the setting ${key} is given twice`);
    settings.set(key, value.trim());
  }
  return Object.fromEntries(settings);
}

/** Splits `name:key=value,key=value`. The last colon counts only if a pair follows it, so Windows paths work. */
export function parseSpec(spec: string): { name: string; settings: Record<string, string> } {
  const colon = spec.lastIndexOf(':');
  const tail = spec.slice(colon + 1);
  if (colon < 0 || !PAIR.test(tail)) return { name: spec, settings: {} };
  return { name: spec.slice(0, colon), settings: parsePairs(tail.split(',')) };
}

export function formatSpec({ name, settings }: { name: string; settings: object }): string {
  const pairs = Object.entries(settings).map(([key, value]) => `${key}=${value}`);
  return pairs.length > 0 ? `${name}:${pairs.join(',')}` : name;
}

/** Tells a mistyped path from a mistyped name, so that the error can speak of the right one. */
export const looksLikePath = (name: string): boolean => /[./\\]/.test(name);
