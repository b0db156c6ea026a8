import { counterValue } from '../reading/cell-reader';
import { isBlank, isContainer } from '../reading/paths';
import type { Counter, Leaf, Path } from '../reading/reading';
import type { LeftOut } from './aspects';
import { child, distinct, type Field, itemsOf, share } from './field';
import { isPile, topsOf } from './logs';
import { type Effect, heedsEntries, probe } from './probes';
import type { Samples } from './samples';
import { isClock, valuesByTurn } from './starts';
import type { Work } from './work';

const MAX_WORDS = 32;
const MAX_CELLS = 160;
/** A table with more cells than this, which is worked out afresh on every move, only repeats the board. */
const FEW_CELLS = 4;

/** One cell off the board. */
export interface Gauge {
  name: string;
  path: Path;
  reads: Counter['reads'];
  /** For each frame. */
  values: Leaf[];
  /** Whether it decides which moves there are. */
  isVital: boolean;
  /** Whether it builds up over the game, as a score does. */
  isLasting: boolean;
  isClock: boolean;
}

export interface Gauges {
  gauges: Gauge[];
  leftOut: LeftOut[];
  /** Fields that the rules read and learners cannot. */
  unreadable: string[];
}

const matters = (effect?: Effect): boolean =>
  effect !== undefined && (effect.onMoves || effect.onPlay || effect.onResult);

function readsOf({ kind, values }: Field): Counter['reads'] | undefined {
  const found = values.filter((value) => !isBlank(value));
  const numbers = found.map((value) => (typeof value === 'boolean' ? NaN : Number(value)));
  const size = distinct(values).size;
  const isOften = share(values, (value) => isBlank(value) && value !== -1) > 0.1;
  if (kind === 'option' || (isOften && size > 12)) return 'presence';
  if (numbers.every((number) => Math.abs(number) < 2 ** 24) && !isOften)
    return size > 2 || typeof found[0] === 'number' ? 'amount' : 'value';
  return size <= MAX_WORDS ? 'value' : undefined;
}

/** Sorts the fields that are not the board into cells beside it and what is left out. */
export function findGauges(
  fields: readonly Field[],
  samples: Samples,
  work: Work,
  isPlacement: boolean,
): Gauges {
  const found: Gauges = { gauges: [], leftOut: [], unreadable: [] };
  const { frames, steps, game } = samples;
  const leave = ({ name }: Field, reason: string): void =>
    void found.leftOut.push({ name: name || 'the state', reason });

  function giveUp(field: Field, reason: string, effect = probe(samples, field, work)): void {
    leave(field, reason);
    if (field.path.length === 0 || game.cells || (matters(effect) && !effect?.isRestored))
      found.unreadable.push(field.name || 'the state');
  }

  function addTable(field: Field): void {
    const parts = field.parts?.() ?? [];
    const varying = parts.filter(({ kind }) => kind !== 'constant');
    const effect = varying.length > FEW_CELLS || field.candidate ? probe(samples, field, work) : undefined;
    if (effect?.isRestored && (varying.length > FEW_CELLS || !effect.onMoves))
      return leave(field, 'is worked out afresh on every move');
    if (parts.length === 0 || found.gauges.length + varying.length > MAX_CELLS)
      return giveUp(field, 'is too large, or of no shape that can be read', effect);
    for (const part of parts.length > FEW_CELLS ? varying : parts) add(part, effect);
  }

  /** A hand of a few kinds of thing is read by how many it has of each, and any other list by its length. */
  function addList(field: Field, effect?: Effect): void {
    const items = field.values.flatMap(itemsOf);
    const kinds = items.some(isContainer) ? [] : [...distinct(items)];
    const isHand =
      kinds.length > 0 && kinds.length <= MAX_WORDS && found.gauges.length + kinds.length < MAX_CELLS;
    const tops = topsOf(field, steps);
    if (!isHand && tops.length === 0 && effect?.onMoves && !effect.isRestored)
      found.unreadable.push(field.name);
    const counts = isHand && effect?.isRestored !== true ? kinds.map((count) => ({ count })) : [];
    for (const part of [...['length', ...counts].map((step) => child(field, step)), ...tops]) {
      if (distinct(part.values).size > 1)
        add(
          { ...part, kind: 'scalar' },
          {
            onMoves: false,
            onPlay: true,
            onResult: false,
            isRestored: false,
            ...(effect && { onMoves: effect.onMoves, isRestored: effect.isRestored }),
          },
        );
    }
  }

  function addLog(field: Field): void {
    if (!isPile(field, steps)) return leave(field, 'is a log');
    const isHeeded = heedsEntries(samples, field, work);
    const effect = probe(samples, field, work);
    if (!isHeeded && !effect?.onMoves && !effect?.onResult) return leave(field, 'is a log');
    addList(field, { onMoves: effect?.onMoves ?? false, onPlay: true, onResult: true, isRestored: false });
    if (isHeeded && field.values.flatMap(itemsOf).some(isContainer) && !found.unreadable.includes(field.name))
      found.unreadable.push(field.name);
  }

  function add(field: Field, known?: Effect): void {
    const { kind, name, path } = field;
    if (kind === 'constant') return leave(field, 'never changes');
    if (kind === 'log') return addLog(field);
    if (kind === 'table') return addTable(field);
    const ongoing = field.values.filter((_, index) => !frames[index].scores);
    if (kind !== 'list' && distinct(ongoing).size === 1)
      return leave(field, 'changes only when the game ends');
    if (valuesByTurn(field, samples)) return leave(field, 'says whose turn it is');
    const effect = known ?? probe(samples, field, work);
    const clock = isClock(field, samples);
    if (clock && (isPlacement || !effect?.onResult) && !game.cells)
      return leave(field, 'only counts the moves');
    if (effect?.isRestored && !effect.onMoves && !effect.onPlay)
      return leave(field, 'is worked out afresh on every move');
    if (kind === 'list') return addList(field, effect);
    const afterTurns = steps.filter(
      (step) => !frames[step].scores && frames[step].turn !== frames[step - 1].turn,
    );
    const countsUp = steps.every(
      (step) =>
        [0, Number(field.values[step - 1] ?? 0) + 1].includes(Number(field.values[step] ?? 0)) ||
        frames[step].scores,
    );
    if (
      effect &&
      !effect.onMoves &&
      !effect.onResult &&
      countsUp &&
      distinct(afterTurns.map((step) => field.values[step])).size === 1
    )
      return leave(field, 'only counts the moves');
    const reads = readsOf(field);
    if (!reads) return giveUp(field, 'has too many values', effect);
    // No learner is shown a finished game, so a word that only those have needs no state.
    const values = field.values.map((value, at) =>
      counterValue(reads, frames[at].scores && reads !== 'amount' ? field.values[at - 1] : value),
    );
    if (new Set(values).size === 1 || found.gauges.length >= MAX_CELLS)
      return giveUp(field, 'is too large, or of no shape that can be read', effect);
    found.gauges.push({
      name: name || 'state',
      path,
      reads,
      values,
      isVital: effect?.onMoves ?? false,
      isLasting: reads === 'amount' && !effect?.isRestored,
      isClock: clock,
    });
  }

  for (const field of fields) add(field);
  return found;
}
