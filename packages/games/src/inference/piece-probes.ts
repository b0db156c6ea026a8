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

/**
 * Whether the rules heed an aspect of the pieces, such as their strength, or only keep it, as they might the number
 * of a piece's steps. It gives the pieces each other's values, and looks at what the source's own aspects show.
 */
export function isRead(source: Source, { of }: Aspect, samples: Samples, work: Work): boolean {
  const { game, frames, steps } = samples;
  if (
    game.cells ||
    typeof of === 'string' ||
    of.some((step) => typeof step === 'number' || step === 'length')
  )
    return true;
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
    const [frame, next] = [frames[step - 1], frames[step]];
    if (!work.affords(frame.cost)) return true;
    work.spend(frame.cost);
    try {
      const paths = piecesIn(source, frame.view).map((path) => [...path, ...of]);
      const values = paths.map((path) => valueAt(frame.json, path));
      new Random(step).shuffle(values);
      const state = stateOf(
        game,
        paths.reduce((json, path, index) => withValue(json, path, values[index]), frame.json),
      );
      if (game.scores(state) || game.moves(state).length !== frame.moves.length) return true;
      const after = game.play(state, frame.moves[frame.played], new Random(next.luck));
      return (
        String(game.scores(after)) !== String(next.scores) ||
        String(seen.read(written(game, after), next.turn)) !== String(seen.boards[step])
      );
    } catch {
      return true;
    }
  });
}
