import { notedLuck, Random } from '@x/core';
import { stringify } from '../reading/json';
import {
  type AdaptedRules,
  evaluationOf,
  firstState,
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
  /** In a game with chance, what `random` answered: a list for the start, and then one for each move. */
  rolls?: number[][];
}

export class Found extends Error {
  constructor(
    readonly kind: Fault['kind'],
    message: string,
  ) {
    super(message);
  }
}

/** Calls one of the rules twice, and watches what it was given. */
function watch<Value>(
  name: string,
  kind: Fault['kind'],
  inputs: unknown[],
  call: () => Value,
  isOnce = false,
): Value {
  const before = stringify(inputs);
  try {
    const value = call();
    const first = stringify(value);
    if (stringify(inputs) !== before)
      throw new Found('changed-input', `${name} changes its input; it must leave that as it is`);
    if (!isOnce && stringify(call()) !== first)
      throw new Found(
        'randomness',
        `${name} gives different answers to the same input: hidden randomness or state. For dice, use the \`random\` that start and play receive, never Math.random`,
      );
    return value;
  } catch (error) {
    if (error instanceof Found) throw error;
    const { name: errorName, message } = Object(error) as Error;
    if (errorName === 'TypeError' && message.includes('circular structure'))
      throw new Found('not-json', `${name} gives something that is not JSON: it refers to itself`);
    throw errorName === 'RulesError'
      ? new Found(kind, message)
      : new Found('exception', `${name} threw "${String(error)}"`);
  }
}

/** The first thing in a value that JSON would lose, if any. A move need only be written, so a class with fields will do. */
function strayIn(value: unknown, isMove = false): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : String(value);
  if (typeof value === 'function' || typeof value === 'symbol') return `a ${typeof value}`;
  if (typeof value !== 'object' || value === null) return undefined;
  const isPlain = Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
  if (!isPlain && !(isMove && stringify(value) !== '{}')) return `a ${value.constructor?.name ?? 'class'}`;
  for (const part of Object.values(value)) {
    const stray =
      isMove && typeof part === 'function' && !Array.isArray(value) ? undefined : strayIn(part, isMove);
    if (stray) return stray;
  }
  return undefined;
}

function checkCells(rules: AdaptedRules, state: unknown): void {
  const cells = watch('cells', 'exception', [state], () => rules.cells?.(state));
  if (typeof cells?.length !== 'number')
    throw new Found('bad-result', `cells must give an array, but it gives ${show(cells)}`);
}

/** The state's moves, or none when it is over. */
export function examine(rules: AdaptedRules, state: unknown): readonly unknown[] {
  const stray = strayIn(state);
  if (stray) throw new Found('not-json', `the state holds ${stray}, which is not JSON: ${show(state)}`);
  if (rules.cells) checkCells(rules, state);
  if (watch('result', 'bad-result', [state], () => resultOf(rules, state)) !== undefined) return [];
  watch('turn', 'bad-turn', [state], () => turnOf(rules, state));
  if (rules.evaluate)
    watch('evaluate', 'bad-result', [state], () => evaluationOf(rules, state, rules.weights ?? {}));
  const moves = watch('moves', 'no-moves', [state], () => movesOf(rules, state));
  const strayMove = moves.includes(undefined) ? 'undefined' : strayIn(moves, true);
  if (strayMove)
    throw new Found(
      'not-json',
      `a move is not JSON: it holds ${strayMove}, so no record of a game could be replayed`,
    );
  return moves;
}

/** Both of a watched call's tries get the same luck, from `seed`, which is noted in `rolls`. */
function luckOf(seed: number, rolls: number[]): ReturnType<typeof notedLuck> {
  rolls.length = 0;
  return notedLuck(new Random(seed), rolls);
}

export const begin = (rules: AdaptedRules, seed: number, rolls: number[]): unknown =>
  watch('start', 'exception', [], () => firstState(rules, luckOf(seed, rolls)));

/** `isOnce` spares slow rules the second try. */
export const advance = (
  rules: AdaptedRules,
  state: unknown,
  move: unknown,
  seed: number,
  rolls: number[],
  isOnce: boolean,
): unknown =>
  watch(
    'play',
    'exception',
    [state, move],
    () => stateAfter(rules, state, move, luckOf(seed, rolls)),
    isOnce,
  );
