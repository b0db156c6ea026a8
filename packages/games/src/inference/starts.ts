import { leafOf } from '../reading/paths';
import type { Leaf } from '../reading/reading';
import type { Field } from './field';
import { stateOf } from './playable';
import { withValue } from './rewriting';
import type { Frame, Samples } from './samples';

/** The value that a field has on each seat's turn, if that is all that it says. */
export function valuesByTurn(
  { kind, values }: Field,
  { frames, game }: Samples,
): Map<number, unknown> | undefined {
  if (kind !== 'scalar' || game.seats === 1) return undefined;
  const byTurn = new Map<number, unknown>();
  const agrees = frames.every(
    ({ turn, scores }, index) =>
      scores ||
      values[index] === undefined ||
      (byTurn.has(turn) ? byTurn : byTurn.set(turn, values[index])).get(turn) === values[index],
  );
  return agrees && byTurn.size > 1 ? byTurn : undefined;
}

/** Whether a number goes up or down in even steps as the game goes on, and so only counts moves or turns. */
export function isClock({ kind, values }: Field, { frames, steps, game }: Samples): boolean {
  if (kind !== 'scalar') return false;
  const gaps = steps.map((step) => Number(values[step]) - Number(values[step - 1])).filter(Boolean);
  const turns =
    game.seats === 1 ? steps : steps.filter((step) => frames[step].turn !== frames[step - 1].turn);
  if (gaps.some((gap) => gap !== gaps[0]) || gaps.length < (0.8 * turns.length) / game.seats) return false;
  let turnCount = 0;
  const counts = frames.map(
    ({ ply, turn }, index) =>
      (turnCount = ply === 0 ? 0 : turnCount + Number(turn !== frames[index - 1].turn)),
  );
  return [frames.map(({ ply }) => ply), counts].some((times) => {
    const byTime = new Map<number, Leaf>();
    return frames.every(
      ({ scores }, index) =>
        scores ||
        (byTime.has(times[index]) ? byTime : byTime.set(times[index], leafOf(values[index]))).get(
          times[index],
        ) === leafOf(values[index]),
    );
  });
}

export interface ShiftedStart {
  state: unknown;
  /** Whether a clock was moved on, so that a limit on the game's length comes a move early. */
  isEarly: boolean;
}

/** Makes a game's start with the next seat to move. `fields` are those of the state as it is written. */
export function startShifter(
  fields: readonly Field[],
  samples: Samples,
): (start: Frame) => ShiftedStart | undefined {
  const { game, frames } = samples;
  const turnFields = fields.flatMap((field) => {
    const byTurn = valuesByTurn(field, samples);
    return byTurn ? [{ path: field.path, byTurn }] : [];
  });
  // The turn may follow from a count of moves, or from the length of a log.
  const timers = fields.filter((field) => field.kind === 'log' || isClock(field, samples));
  const second = frames.findIndex(({ turn }) => turn !== frames[0].turn);
  return (start) => {
    const turn = (start.turn + 1) % game.seats;
    for (const moved of [[], ...timers.map((timer) => [timer])]) {
      try {
        const marked = turnFields.reduce(
          (json, { path, byTurn }) => withValue(json, path, byTurn.get(turn)),
          start.json,
        );
        const state = stateOf(
          game,
          moved.reduce((json, { path, values }) => withValue(json, path, values[second]), marked),
        );
        if (game.turn(state) === turn) return { state, isEarly: moved.length > 0 };
      } catch {
        // The rules owe nothing to a state that was made up.
      }
    }
    return undefined;
  };
}
