import { InputError, quote } from '@x/core';
import type { FullArm } from '../definition/arms';
import { type ArmPlan, drawsGames } from './arm-plan';

interface Field {
  isUsed(arm: ArmPlan): boolean;
  /** Completes "it is for ...". */
  isFor: string;
  /** One that would change what a score means is refused. The others only get a warning. */
  isRefused?: boolean;
}

const GAMES: Field = { isUsed: drawsGames, isFor: 'arms that play test games from openings' };
const OPTIMIZERS: Field = { isUsed: ({ kind }) => kind === 'optimizer', isFor: 'arms with an optimizer' };

const FIELDS: Partial<Record<keyof FullArm, Field>> = {
  testWith: {
    isUsed: ({ testWith }) => testWith !== undefined,
    isFor: 'agents that play test games, take such a budget and have none in their spec',
    isRefused: true,
  },
  openings: { ...GAMES, isRefused: true },
  openingPlies: { ...GAMES, isRefused: true },
  sprt: {
    isUsed: ({ sprt }) => sprt !== undefined,
    isFor: 'arms that can play the baseline, which is another arm',
    isRefused: true,
  },
  test: { ...OPTIMIZERS, isRefused: true },
  alike: { ...OPTIMIZERS, isRefused: true },
  noise: GAMES,
  opponents: { isUsed: ({ seats }) => seats > 1, isFor: 'games of two seats or more' },
  fitness: OPTIMIZERS,
  features: { isUsed: ({ kind }) => kind !== 'optimizer', isFor: 'arms with a game' },
};

/** Finds each field that an arm gives itself and cannot use, or that the experiment gives and no arm uses. */
export function checkIdleFields(arms: readonly FullArm[], plan: readonly ArmPlan[]): string[] {
  return Object.entries(FIELDS).flatMap(([key, { isUsed, isFor, isRefused }]) => {
    const holders = [...arms.entries()].filter(([, arm]) => arm[key as keyof FullArm] !== undefined);
    const own = holders.filter(([index, arm]) => arm.ownFields.includes(key) && !isUsed(plan[index]));
    if (own.length === 0 && (holders.length === 0 || holders.some(([index]) => isUsed(plan[index]))))
      return [];
    const place = own.length > 0 ? `the arm ${quote(own[0][1].name)}` : 'any arm';
    const fault = `\`${key}\` does nothing for ${place}: it is for ${isFor}`;
    if (isRefused) throw new InputError(fault);
    return [`${fault}.`];
  });
}
