import type { AnyGame } from '@x/core/internal';
import { loadAnyGame } from '@x/workbench/internal/node';
import { expandArms, type FullArm } from './arms';
import type { Experiment } from './experiment';

/** What is costly to work out from an experiment's code, and that every trial on a thread would ask for again. */
interface Opened {
  /** By name, in their order. */
  arms: ReadonlyMap<string, FullArm>;
  game(source: string | object): Promise<AnyGame>;
}

const opened = new WeakMap<Experiment, Opened>();

export function openedOf(experiment: Experiment): Opened {
  const known = opened.get(experiment);
  if (known) return known;
  const games = new Map<string | object, Promise<AnyGame>>();
  opened.set(experiment, {
    arms: new Map(expandArms(experiment).map((arm) => [arm.name, arm])),
    game: (source) =>
      games.set(source, games.get(source) ?? loadAnyGame(source)).get(source) as Promise<AnyGame>,
  });
  return openedOf(experiment);
}
