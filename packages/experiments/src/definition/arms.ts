import { InputError, quote, unknownName } from '@x/core';
import type { Arm, Experiment } from './experiment';
import { LIMITS } from './schema';

type GridPoint = Record<string, string | number | boolean>;

/** An arm at one point of its grid, with what it takes from the experiment filled in. */
export interface FullArm extends Arm {
  name: string;
  /** The name that it had before the grid. */
  family: string;
  point: GridPoint;
  /** The fields that it gave itself. */
  ownFields: string[];
  settings: Record<string, unknown>;
}

const KINDS = ['method', 'agent', 'optimizer'] as const;

const defined = <Value extends object>(value: Value): Value =>
  Object.fromEntries(Object.entries(value).filter(([, member]) => member !== undefined)) as Value;

/** An arm with another method, agent or optimizer than the experiment's does not get that one's settings. */
function inherit(shared: Arm, arm: Arm): Arm {
  const kinds = KINDS.filter((kind) => arm[kind] !== undefined);
  if (kinds.length > 1) throw new InputError(`an arm has a ${kinds[0]} or an ${kinds[1]}, not both`);
  const [kind] = kinds;
  const isOther =
    kind && arm[kind] !== shared[kind] && (kind === 'agent' || KINDS.some((any) => shared[any]));
  const base = isOther
    ? { ...shared, method: undefined, agent: undefined, optimizer: undefined, settings: {} }
    : shared;
  return {
    ...base,
    ...defined(arm),
    settings: { ...base.settings, ...arm.settings },
    grid: { ...shared.grid, ...arm.grid },
  };
}

function gridPoints(grid: NonNullable<Arm['grid']>): GridPoint[] {
  if (Object.values(grid).reduce((count, values) => count * values.length, 1) > LIMITS.arms)
    throw new InputError(`a grid may have up to ${LIMITS.arms} combinations`);
  return Object.entries(grid).reduce(
    (points, [key, values]) => points.flatMap((point) => values.map((value) => ({ ...point, [key]: value }))),
    [{}] as GridPoint[],
  );
}

export function expandArms({ arms, ...shared }: Experiment): FullArm[] {
  const byName = new Map<string, FullArm>();
  for (const [index, own] of arms.entries()) {
    const { grid = {}, ...arm } = inherit(shared, own);
    const family =
      arm.name ??
      own.agent ??
      (typeof own.method === 'string' ? own.method : arms.length > 1 ? `arm ${index + 1}` : 'arm');
    for (const point of gridPoints(grid)) {
      const {
        game = arm.game,
        method = arm.method,
        ...settings
      } = point as GridPoint & Pick<Arm, 'game' | 'method'>;
      const name = [family, ...Object.entries(point).map((pair) => pair.join('='))].join(' ');
      if (byName.has(name))
        throw new InputError(`two arms are named ${quote(name)}; give each a name of its own`);
      if (byName.size === LIMITS.arms)
        throw new InputError(`an experiment may have up to ${LIMITS.arms} arms`);
      byName.set(name, {
        ...arm,
        name,
        family,
        point,
        ownFields: Object.keys(defined(own)),
        game,
        method,
        settings: { ...arm.settings, ...settings },
      });
    }
  }
  return [...byName.values()];
}

/** The arm that `asker` means by a name: that very one, or the one of that family at the asker's point of the grid. */
export function indexOfArm(arms: readonly FullArm[], name: string, asker: FullArm): number {
  const isAtPoint = ({ point }: FullArm): boolean =>
    Object.keys(point).every((key) => point[key] === asker.point[key]);
  return arms.findIndex((arm) => arm.name === name || (arm.family === name && isAtPoint(arm)));
}

export function findArm(arms: readonly FullArm[], name: string, asker: FullArm): number {
  const index = indexOfArm(arms, name, asker);
  if (index < 0)
    throw unknownName(
      'arm',
      name,
      arms.map((arm) => arm.name),
    );
  return index;
}

/** Whether a job needs more of the arm than data. */
export const holdsCode = ({ game, method, features, optimizer }: Arm): boolean =>
  typeof game === 'object' ||
  typeof method === 'function' ||
  features !== undefined ||
  optimizer !== undefined;
