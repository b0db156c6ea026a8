import { InputError, quote, Random } from '@x/core';
import { cellReader } from '../reading/cell-reader';
import { checkOutline } from '../reading/outline';
import { valueAt } from '../reading/paths';
import type { Outline, Path, Reading } from '../reading/reading';
import { checkSound } from '../reading/soundness';
import { squareReader } from '../reading/square-reader';
import { playableOf } from './playable';
import type { AdaptedRules } from './rules';

const FIRST_PLIES = 2;

const outlineAt = (outline: Outline, path: Path): Outline =>
  path.reduce<Outline>(
    (inner, step) =>
      (typeof step === 'number' ? inner.items : new Map(inner.fields).get(step as string)) ?? {},
    outline,
  );

function passes(check: () => void): boolean {
  try {
    check();
    return true;
  } catch {
    return false;
  }
}

/** What has changed since the reading was made, as far as the first few positions show. */
function changeIn(rules: AdaptedRules, reading: Reading): string | undefined {
  const [game, random] = [playableOf(rules), new Random(1)];
  const { from, sources, contents, squares, outline } = reading;
  if (reading.seats !== game.seats) return `it had ${reading.seats} seats`;
  if (from === 'cells' && !game.cells) return 'it had a `cells` function';
  const viewOf = (state: unknown): unknown =>
    from === 'cells' ? game.cells?.(state) : (game.notation?.write(state) ?? state);
  let state = game.start(random);
  const start = viewOf(state);
  const isReshaped =
    from === 'state' &&
    sources.some(
      ({ path }) => !passes(() => checkOutline(outlineAt(outline, path), valueAt(start, path), '')),
    );
  if (
    isReshaped ||
    (reading.start && String(cellReader(reading)(start, game.turn(state))) !== String(reading.start))
  )
    return 'its cells or their values have changed since';
  const known = new Set(contents.map(({ marks }) => JSON.stringify(marks)));
  let unknown = 0;
  const read = squareReader(
    sources,
    game.seats,
    (marks) => (unknown += Number(marks.length > 0 && !known.has(JSON.stringify(marks)))),
  );
  for (let ply = 0; ply < FIRST_PLIES && !game.scores(state); ply++) {
    state = game.play(state, game.moves(state)[0], random);
    read(viewOf(state), new Uint8Array(squares.length));
  }
  return unknown >= FIRST_PLIES && !reading.holdsCounts
    ? 'its cells or their values have changed since'
    : undefined;
}

/** Refuses a stored reading that is damaged, or was made for other rules. It gives the outline that still holds. */
export function checkFits(rules: AdaptedRules, reading: Reading): Outline {
  checkSound(reading);
  const change = changeIn(rules, reading);
  if (change)
    throw new InputError(
      `the agent was trained for other rules of ${quote(rules.name)}: ${change}. Train it again`,
    );
  // A field that was never read may have gone since.
  const game = playableOf(rules);
  const start = game.start(new Random(1));
  return passes(() => checkOutline(reading.outline, game.notation?.write(start) ?? start, ''))
    ? reading.outline
    : {};
}
