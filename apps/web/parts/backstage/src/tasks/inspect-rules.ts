import { InputError } from '@x/core';
import { checkGame } from '@x/core/conformance';
import { type AdaptedRules, examineRules, trail } from '@x/games/internal';
import type { Findings, GameSource } from '../games/views';
import { beat, RULES, wrapped } from './beats';
import { importRules } from './import-rules';
import { openGame } from './open-game';

/** So few calls lie between two beats that each of them can be reported. */
const CALLS_A_BEAT = 500;
const BEAT_MS = 250;

/** The call that the checks have come to. Only a second run, from `calls` on, gives the rest. */
export interface Trace {
  calls: number;
  name?: string;
  line?: string[];
}

/** The same rules, which beat with a count of their calls, and from `traceFrom` on with each call's line of play. */
function traced(rules: AdaptedRules, traceFrom = Infinity): AdaptedRules {
  let [calls, beatAt] = [0, 0];
  return wrapped(rules, RULES, (call, name) => (...inputs) => {
    if (++calls >= traceFrom) beat({ calls, name, line: [...(trail.at?.line() ?? [])] } satisfies Trace);
    else if (calls % CALLS_A_BEAT === 1 || performance.now() > beatAt) {
      beatAt = performance.now() + BEAT_MS;
      beat({ calls } satisfies Trace);
    }
    return call(...inputs);
  });
}

/** What `evoplay verify` finds. */
export async function inspectRules(given: GameSource, traceFrom?: number): Promise<Findings> {
  const { source } = await importRules(given);
  if ('game' in source) {
    try {
      checkGame((await openGame(given)) as typeof source.game);
      return {};
    } catch (error) {
      return { fault: { message: (error as Error).message, line: [] } };
    }
  }
  return examineRules(traced(source.rules, traceFrom));
}

export async function nameRules(
  given: GameSource,
): Promise<{ name: string; isBoardgame: boolean; exportName?: string }> {
  const { source, exportName } = await importRules(given);
  const rules = 'rules' in source ? source.rules : source.game;
  if (typeof rules.name !== 'string' || rules.name === '') throw new InputError('a game needs a name');
  // Rules that lack a function are refused here, and not at the first move.
  await openGame(given);
  return { name: rules.name, isBoardgame: 'adapter' in rules, exportName };
}
