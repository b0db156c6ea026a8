import { deriveSeed, Random } from '@x/core';
import { withChanceKnown } from './find-chance';
import {
  checkRules,
  firstState,
  type GeneralRules as Rules,
  movesOf,
  resultOf,
  show,
  stateAfter,
  turnOf,
} from './rules';

export interface Fault {
  kind:
    | 'changed-input'
    | 'randomness'
    | 'no-moves'
    | 'bad-result'
    | 'bad-turn'
    | 'not-json'
    | 'endless'
    | 'exception';
  message: string;
  /** The shortest line of moves found that shows the fault, each as its JSON. */
  line: string[];
}

const ENDLESS_PLIES = 10_000;
const BREADTH_FIRST_STATES = 5000;
const SHRINKING_PLIES = 20_000;

class Found extends Error {
  constructor(
    readonly kind: Fault['kind'],
    message: string,
  ) {
    super(message);
  }
}

/** Calls one of the rules twice, and watches what it was given. */
function watch<Value>(name: string, kind: Fault['kind'], inputs: unknown[], call: () => Value): Value {
  const before = JSON.stringify(inputs);
  try {
    const value = call();
    const first = JSON.stringify(value);
    if (JSON.stringify(inputs) !== before)
      throw new Found('changed-input', `${name} changes its input; it must leave that as it is`);
    if (JSON.stringify(call()) !== first)
      throw new Found(
        'randomness',
        `${name} gives different answers to the same input: hidden randomness or state. For dice, use the \`random\` that start and play receive, never Math.random`,
      );
    return value;
  } catch (error) {
    if (error instanceof Found) throw error;
    const { name: errorName, message } = error as Error;
    throw errorName === 'RulesError'
      ? new Found(kind, message)
      : new Found('exception', `${name} threw "${String(error)}"`);
  }
}

function isJson(value: unknown): boolean {
  if (typeof value !== 'object' || value === null)
    return typeof value === 'number'
      ? Number.isFinite(value)
      : ['string', 'boolean', 'undefined', 'object'].includes(typeof value);
  return (
    (Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value))) &&
    Object.values(value).every(isJson)
  );
}

/** The state's moves, or none when it is over. */
function examine(rules: Rules, state: unknown): readonly unknown[] {
  if (!isJson(state))
    throw new Found(
      'not-json',
      `the state holds something that is not JSON, such as a Map or NaN: ${show(state)}`,
    );
  if (watch('result', 'bad-result', [state], () => resultOf(rules, state)) !== undefined) return [];
  watch('turn', 'bad-turn', [state], () => turnOf(rules, state));
  return watch('moves', 'no-moves', [state], () => movesOf(rules, state));
}

/** Both of a watched call's tries get the same luck, from `seed`. */
const begin = (rules: Rules, seed: number): unknown =>
  watch('start', 'exception', [], () => firstState(rules, new Random(seed)));
const advance = (rules: Rules, state: unknown, move: unknown, seed: number): unknown =>
  watch('play', 'exception', [state, move], () => stateAfter(rules, state, move, new Random(seed)));

function faultOf(error: unknown, line: unknown[]): Fault {
  if (!(error instanceof Found)) throw error;
  return { kind: error.kind, message: error.message, line: line.map((move) => JSON.stringify(move)) };
}

/** Plays one game, with `choose` picking each move's index, until it ends or `choose` gives up with -1. */
function walk(
  rules: Rules,
  luck: Random,
  choose: (moves: readonly unknown[], ply: number) => number,
): Fault | undefined {
  const line: unknown[] = [];
  const seen = new Set<string>();
  let firstRepeat = 0;
  try {
    let state = begin(rules, luck.bits());
    for (let moves = examine(rules, state); moves.length > 0; moves = examine(rules, state)) {
      if (firstRepeat === 0 && seen.size === seen.add(JSON.stringify(state)).size) firstRepeat = line.length;
      if (line.length === rules.maxPlies) break;
      if (line.length >= ENDLESS_PLIES && !rules.maxPlies) {
        const message = `a random game does not end within ${ENDLESS_PLIES} moves${firstRepeat > 0 ? ', and this line repeats a position' : '; it starts with this line'}`;
        return faultOf(new Found('endless', message), line.slice(0, firstRepeat || 20));
      }
      const index = choose(moves, line.length);
      if (index < 0) break;
      line.push(moves[index]);
      state = advance(rules, state, moves[index], luck.bits());
    }
    return undefined;
  } catch (error) {
    return faultOf(error, line);
  }
}

/** Tries every line in order of length, so the first fault is a shortest one. */
function searchBreadthFirst(rules: Rules, maxStates: number): Fault | undefined {
  let line: unknown[] = [];
  try {
    const luck = new Random(1);
    const start = begin(rules, luck.bits());
    const queue = [{ state: start, line, moves: examine(rules, start) }];
    const seen = new Set<string>();
    for (const parent of queue) {
      for (const move of parent.moves) {
        if (queue.length >= maxStates) return undefined;
        line = [...parent.line, move];
        const state = advance(rules, parent.state, move, luck.bits());
        if (seen.size < seen.add(JSON.stringify(state)).size)
          queue.push({ state, line, moves: examine(rules, state) });
      }
    }
    return undefined;
  } catch (error) {
    return faultOf(error, line);
  }
}

/** Drops moves from the line, or swaps them for random ones, and keeps whatever fails sooner. */
function shrink(rules: Rules, fault: Fault, random: Random): Fault {
  let best = fault;
  for (let plies = 0; plies < SHRINKING_PLIES && best.line.length > 1; plies += best.line.length) {
    const wanted = best.line.toSpliced(random.below(best.line.length), 1 + random.below(2));
    const found = walk(rules, new Random(plies), (moves, ply) => {
      const index = moves.findIndex((move) => JSON.stringify(move) === wanted[ply]);
      return ply >= best.line.length
        ? -1
        : index >= 0 && random.float() < 0.9
          ? index
          : random.below(moves.length);
    });
    if (found?.kind === best.kind) best = found;
  }
  return best;
}

/** Looks for a fault in a plain object's rules. */
export function verifyRules<State, Move>(
  given: Rules<State, Move>,
  { games = 500, seed = 1 } = {},
): Fault | undefined {
  checkRules(given as Rules);
  const rules = withChanceKnown(given as Rules);
  const random = new Random(seed);
  let fault = searchBreadthFirst(rules, Math.min(BREADTH_FIRST_STATES, 10 * games));
  if (fault) return fault;
  for (let played = 0; played < games && !fault; played++)
    fault = walk(rules, new Random(deriveSeed(seed, played)), (moves) => random.below(moves.length));
  return fault && fault.kind !== 'endless' ? shrink(rules, fault, random) : fault;
}
