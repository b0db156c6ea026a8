import { type GeneralGame, type GeneralPosition, InputError, type Luck } from '@x/core';
import { type Features, type GameWithFeatures, OUT_OF_MEMORY } from '@x/core/internal';
import type { Rules } from '@x/games';
import { startWatchdog, watched } from '@x/runner/watchdog';
import { HangError, LINE_OF_PLAY } from './hang-error';

const RULES = ['start', 'turn', 'moves', 'play', 'result', 'cells', 'evaluate'] as const;
/** A function's place in this list is its label for the watchdog. */
const CALLS = ['', ...RULES, 'features', 'fitness', 'optimizer', 'method', 'conclude', 'test'] as const;

type Call = (typeof CALLS)[number];

/** A user's function, which the watchdog sees, and which gets the blame for what it throws. */
export function usersFunction<A, B, Value>(name: Call, call: (a: A, b: B) => Value): (a: A, b: B) => Value {
  function blame(error: unknown): never {
    throw error instanceof InputError
      ? error
      : new InputError(`your \`${name}\` threw "${String(error)}"`, { cause: error });
  }
  return watched(CALLS.indexOf(name), (a: A, b: B) => {
    try {
      const value = call(a, b);
      return value instanceof Promise ? (value.catch(blame) as Value) : value;
    } catch (error) {
      return blame(error);
    }
  });
}

/** A copy with some members replaced, since the user's own object may be frozen or in use elsewhere. */
const extend = <Base extends object, More>(base: Base, more: More): Base & More =>
  Object.assign(Object.create(Object.getPrototypeOf(base)), base, more);

export const watchCall = <Own extends (...args: never[]) => unknown>(name: Call, call: Own): Own =>
  watched(CALLS.indexOf(name), call as () => unknown) as Own;

/** Rules need no more than watching: the game that is made of them says where they threw. */
function watchedMembers(owner: object, names: readonly Call[]): object {
  const members = names.map((name) => [name, Reflect.get(owner, name)] as const);
  return Object.fromEntries(
    members.flatMap(([name, call]) =>
      typeof call === 'function' ? [[name, watched(CALLS.indexOf(name), call.bind(owner))]] : [],
    ),
  );
}

export const watchRules = (rules: Rules): Rules => extend(rules, watchedMembers(rules, RULES));

/** A whole `Game` has no rules to wrap, so the watchdog sees its positions' moves. */
export function watchPositions<Played extends GeneralGame>(game: Played): Played {
  const watch = (position: GeneralPosition): GeneralPosition =>
    Object.assign(position, watchedMembers(position, ['moves', 'play']));
  return extend(game, {
    start: (luck: Luck) => watch(game.start(luck)),
    parse: (text: string) => watch(game.parse(text)),
  });
}

/** What is not a list of functions is left for the feature tables to refuse. */
export const withFeatures = <Played extends GeneralGame>(
  game: Played,
  features: Features,
): Played & Pick<GameWithFeatures, 'features'> =>
  // A copy would make a game of rules infer its board.
  extend(Object.create(game), {
    features: Array.isArray(features)
      ? features.map((feature) =>
          typeof feature === 'function' ? usersFunction('features', feature) : feature,
        )
      : features,
  });

/** Returns a way to stop watching. */
export const watchForHangs = (
  seconds: number,
  onHang: (error: InputError) => void,
): Promise<() => Promise<void>> =>
  startWatchdog(
    seconds,
    (label, isOutOfMemory, line) =>
      onHang(
        new HangError(
          isOutOfMemory
            ? `in a call of your \`${CALLS[label]}\`, ${OUT_OF_MEMORY}`
            : `a call of your \`${CALLS[label]}\` has not returned in ${seconds} seconds, so it seems to hang; if it is only slow, raise --call-limit`,
          line as string[] | undefined,
        ),
      ),
    LINE_OF_PLAY,
  );
