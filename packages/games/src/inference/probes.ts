import { identity, Random } from '@x/core';
import { digestOf, hashJson } from '../reading/hash-json';
import { isContainer, replaced, valueAt } from '../reading/paths';
import type { Path } from '../reading/reading';
import { type Column, some, tally } from './field';
import { stateOf, written } from './playable';
import { withValue } from './rewriting';
import { type Frame, type Samples, writtenMove } from './samples';
import type { Work } from './work';

const TRIALS_OF_A_KIND = 3;

/** What follows from putting another value in a field. */
export interface Effect {
  /** The moves differ, or the turn. */
  onMoves: boolean;
  /** The rest of the next state differs, in a game that goes on. */
  onPlay: boolean;
  onResult: boolean;
  /** The next state has the same value as it would have had. */
  isRestored: boolean;
}

/** Plays a sampled move again, with `value` in place of what the frame has at `path`. */
export function effectOf({ game, frames }: Samples, index: number, path: Path, value: unknown): Effect {
  const [frame, next] = [frames[index], frames[index + 1]];
  const effect = { onMoves: false, onPlay: false, onResult: false, isRestored: false };
  try {
    const state = stateOf(game, withValue(frame.json, path, value));
    if (game.scores(state)) return { ...effect, onResult: true };
    const moves = game.moves(state).map((move) => digestOf(writtenMove(game, move)));
    if (game.turn(state) !== frame.turn || String(moves.toSorted()) !== String(frame.digests.toSorted()))
      return { ...effect, onMoves: true };
    const after = game.play(state, frame.moves[frame.played], new Random(next.luck));
    const [json, wanted] = [written(game, after), valueAt(next.json, path)];
    effect.onResult = String(game.scores(after)) !== String(next.scores);
    effect.onPlay = !effect.onResult && hashJson(withValue(json, path, wanted)) !== hashJson(next.json);
    effect.isRestored = hashJson(valueAt(json, path)) === hashJson(wanted);
    return effect;
  } catch {
    return { ...effect, onMoves: true };
  }
}

/** Tries other frames' values of a field on the rules. Undefined where that cannot be done, or cannot be afforded. */
export function probe(samples: Samples, { path, values }: Column, work: Work): Effect | undefined {
  const { frames, steps, game } = samples;
  if (game.cells || path.length === 0 || !work.affords(TRIALS_OF_A_KIND * frames[0].cost)) return undefined;
  const keys = values.map((value) => (isContainer(value) ? hashJson(value) : value));
  const counts = tally(keys);
  const played = steps.map((step) => step - 1);
  const rare = played.toSorted((a, b) => (counts.get(keys[a]) ?? 0) - (counts.get(keys[b]) ?? 0));
  const last = played.filter((index) => frames[index + 1].scores);
  // A count that is often reset looks as if it were worked out afresh, except where it goes on to an unusual value.
  const usual = keys[rare[rare.length - 1]];
  const unusual = played.filter((index) => keys[index + 1] !== usual && keys[index] !== usual);
  const kinds = [
    rare.slice(0, TRIALS_OF_A_KIND),
    ...[unusual, played.slice(1), last].map((kind) => some(kind, TRIALS_OF_A_KIND)),
  ];
  const trials = identity(TRIALS_OF_A_KIND).flatMap((round) => kinds.flatMap((kind) => kind[round] ?? []));
  const late = played.toSorted((a, b) => frames[b].ply - frames[a].ply);
  const effects = trials.flatMap((index, trial) => {
    const donor = [rare, played, late][trial % 3].find(
      (other) => keys[other] !== keys[index] && frames[other].turn === frames[index].turn,
    );
    if (donor === undefined || work.isSpent) return [];
    work.spend(frames[index].cost);
    return [effectOf(samples, index, path, values[donor])];
  });
  if (effects.length < TRIALS_OF_A_KIND) return undefined;
  const comparable = effects.filter(({ onMoves, onResult }) => !onMoves && !onResult);
  return {
    onMoves: effects.some(({ onMoves }) => onMoves),
    onPlay: effects.some(({ onPlay }) => onPlay),
    onResult: effects.some(({ onResult }) => onResult),
    isRestored: comparable.length > 0 && comparable.every(({ isRestored }) => isRestored),
  };
}

const LOG_TRIALS = { least: 6, most: 30 };
const hasEffect = ({ onMoves, onPlay, onResult }: Effect): boolean => onMoves || onPlay || onResult;

/** Whether anything but `play`, which must copy a log, looks at its entries. An adapter copies whole states, which would trip this. */
function looksAtEntries({ game, frames }: Samples, index: number, path: Path): boolean {
  let looked = false;
  const get = (target: unknown[], key: string | symbol): unknown => (
    (looked ||= key !== 'length'),
    Reflect.get(target, key)
  );
  if (game.notation) return false;
  const watched = ({ json }: Frame): unknown =>
    replaced(json, path as string[], new Proxy(valueAt(json, path) as unknown[], { get }));
  for (const rule of [game.scores, game.turn, game.moves, game.cells, game.evaluate])
    rule?.call(game, watched(frames[index]));
  if (frames[index + 1].scores && Array.isArray(valueAt(frames[index + 1].json, path)))
    game.scores(watched(frames[index + 1]));
  return looked;
}

/** How much of a log the rules read. Filling it with one entry provokes any rule about repetition. */
export function useOfLog(
  samples: Samples,
  { path, values }: Column,
  work: Work,
): 'nothing' | 'length' | 'entries' {
  if (path.length === 0 || path.some((step) => typeof step === 'object')) return 'entries';
  const late = samples.steps.filter((step) => samples.frames[step].ply > 2);
  // Some rules count up a list only when the game ends.
  const endings = some(
    late.filter((step) => samples.frames[step].scores),
    TRIALS_OF_A_KIND,
  );
  const trials = [...endings, ...some(late, LOG_TRIALS.most)].map((step) => step - 1);
  let [use, done]: ['nothing' | 'length', number] = ['nothing', 0];
  for (const index of trials) {
    if (!work.affords(4 * samples.frames[index].cost)) break;
    work.spend(4 * samples.frames[index].cost);
    const [log, longer] = [values[index], values[index + 1]];
    if (!Array.isArray(log) && typeof log !== 'string') return 'entries';
    const others = Array.isArray(log)
      ? [log, longer as unknown[]].map((from) => log.map(() => from.at(-1)))
      : [[...log].reverse().join('')];
    const differs = (other: unknown): boolean => hasEffect(effectOf(samples, index, path, other));
    if (others.some(differs) || (Array.isArray(log) && looksAtEntries(samples, index, path)))
      return 'entries';
    // A limit on the length shows only in a log that has reached it.
    const long = Array.isArray(log) ? new Array(samples.game.plyLimit).fill(log[0]) : log.repeat(20);
    if (differs(log.slice(0, 0)) || (done === 0 && differs(long))) use = 'length';
    done++;
  }
  return done >= LOG_TRIALS.least ? use : 'entries';
}

/** Whether how a game ends turns on what is in a list, and not only on how long it is. */
export function heedsEntries(samples: Samples, { path, values }: Column, work: Work): boolean {
  const { frames, steps } = samples;
  const endings = steps.filter((step) => frames[step].scores).map((step) => step - 1);
  return some(endings, 2 * LOG_TRIALS.least).some((index) => {
    const list = values[index] as unknown[];
    work.spend(frames[index].cost);
    return (
      !work.isSpent &&
      effectOf(
        samples,
        index,
        path,
        list.map(() => list[0]),
      ).onResult
    );
  });
}
