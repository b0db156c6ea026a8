import { Random } from '@x/core';
import { valueAt } from '../reading/paths';
import type { Aspect, Path, Source } from '../reading/reading';
import { keyParts, visitorOf } from '../reading/sources';
import { some } from './field';
import { Observation } from './observation';
import { stateOf, written } from './playable';
import { withValue } from './rewriting';
import type { Samples } from './samples';
import type { Work } from './work';

const TRIALS_OF_A_KIND = 6;

/** The path to each piece of a source. */
function piecesIn(source: Source, view: unknown): Path[] {
  const paths: Path[] = [];
  visitorOf(source)(view, (square, _, key) => {
    const name = source.keys[square] as string;
    paths.push([
      ...source.path,
      ...(key !== undefined ? [key] : source.kind === 'map' ? [name] : keyParts(name)),
    ]);
  });
  return paths;
}

/** Whether, once the pieces have each other's values of an aspect, a sampled move has other moves beside it, another result or another board. */
function shuffledEffect(
  seen: Observation,
  of: Path,
  step: number,
): { onMoves: boolean; onResult?: boolean; onBoard?: boolean } {
  const { game, frames } = seen.samples;
  const [frame, next] = [frames[step - 1], frames[step]];
  try {
    const paths = piecesIn(seen.sources[0], frame.view).map((path) => [...path, ...of]);
    const values = paths.map((path) => valueAt(frame.json, path));
    new Random(step).shuffle(values);
    const state = stateOf(
      game,
      paths.reduce((json, path, index) => withValue(json, path, values[index]), frame.json),
    );
    if (game.scores(state)) return { onMoves: false, onResult: true };
    if (game.moves(state).length !== frame.moves.length) return { onMoves: true };
    const after = game.play(state, frame.moves[frame.played], new Random(next.luck));
    return {
      onMoves: false,
      onResult: String(game.scores(after)) !== String(next.scores),
      onBoard: String(seen.read(written(game, after), next.turn)) !== String(seen.boards[step]),
    };
  } catch {
    return { onMoves: true };
  }
}

const canShuffle = (of: Aspect['of'], { game }: Samples): of is Path =>
  !game.cells && typeof of !== 'string' && !of.some((step) => typeof step === 'number' || step === 'length');

/**
 * Whether the rules heed an aspect of the pieces, such as their strength, or only keep it, as they might the number
 * of a piece's steps. It gives the pieces each other's values, and looks at what the source's own aspects show.
 */
export function isRead(source: Source, { of }: Aspect, samples: Samples, work: Work): boolean {
  const { frames, steps } = samples;
  if (!canShuffle(of, samples)) return true;
  const seen = new Observation([source], samples);
  const captures = steps.filter(
    (step) => piecesIn(source, frames[step].view).length < piecesIn(source, frames[step - 1].view).length,
  );
  const endings = steps.filter((step) => frames[step].scores);
  return [
    ...some(endings, TRIALS_OF_A_KIND),
    ...some(captures, TRIALS_OF_A_KIND),
    ...some(steps, TRIALS_OF_A_KIND + 1).slice(1),
  ].some((step) => {
    if (!work.affords(frames[step - 1].cost)) return true;
    work.spend(frames[step - 1].cost);
    return Object.values(shuffledEffect(seen, of, step)).includes(true);
  });
}

/** Whether values that no two pieces share are more than names: they decide the result, and moves do not go by them. */
export function decidesResult(source: Source, { of }: Aspect, samples: Samples, work: Work): boolean {
  const { frames, steps } = samples;
  if (!canShuffle(of, samples)) return false;
  const seen = new Observation([source], samples);
  const effects = some(
    steps.filter((step) => frames[step].scores),
    TRIALS_OF_A_KIND,
  ).flatMap((step) => {
    work.spend(frames[step - 1].cost);
    return work.isSpent ? [] : shuffledEffect(seen, of, step);
  });
  return (
    effects.some(({ onResult }) => onResult) && !effects.some(({ onMoves, onBoard }) => onMoves || onBoard)
  );
}
