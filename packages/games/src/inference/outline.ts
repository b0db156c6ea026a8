import { ANYTHING, kindOf } from '../reading/outline';
import type { Container } from '../reading/paths';
import type { Outline } from '../reading/reading';

/** Samples are few, so this leaves alone whatever might well be different later in a game. */
export function outlineOf(samples: readonly unknown[], depth = 0): Outline {
  const kind = kindOf(samples[0]);
  if (kind === 'null' || kind === 'missing' || depth > 8 || samples.some((sample) => kindOf(sample) !== kind))
    return {};
  if (typeof samples[0] !== 'object') return { kind: new Set(samples).size === 1 ? ANYTHING : kind };
  const parts = samples as Container[];
  if (kind === 'an object') {
    const fields = Object.keys(parts[0]).map((key): [string, Outline] => [
      key,
      outlineOf(
        parts.map((part) => part[key]),
        depth + 1,
      ),
    ]);
    return { kind, fields: fields.filter(([, outline]) => outline.kind) };
  }
  const length = parts[0].length as number;
  if (length === 0 || parts.some((part) => part.length !== length)) return { kind };
  const items = outlineOf((samples as unknown[][]).flat(), depth + 1);
  // A list of pieces may not have lost one yet.
  const isList = items.kind === 'an object';
  return { kind, ...(!isList && { length }), ...(items.kind && { items }) };
}
