import { identity } from '@x/core';
import type { Aspect, Source } from '../reading/reading';
import { chooseAspects, type LeftOut, MAX_KINDS } from './aspects';
import { best, type Candidate, type Field, type Place, share } from './field';
import { isPile } from './logs';
import { Observation } from './observation';
import { boundingBox, extent, MAX_SQUARES } from './places';
import { heedsEntries, probe } from './probes';
import type { Samples } from './samples';
import type { Work } from './work';

const MIN_SQUARES = 3;

/** A field that is read as things on squares. */
export interface Layer {
  field: Field;
  candidate: Candidate;
  aspects: Aspect[];
  /** How many of its squares ever change. */
  live: number;
  /** How many change in a move. */
  churn: number;
  leftOut: LeftOut[];
}

/** The layers that make up the board, over one list of places. */
export interface Layers {
  layers: Layer[];
  places: Place[];
  seen: Observation;
  isDense: boolean;
  leftOut: LeftOut[];
}

const sourceOf = (
  { field, candidate, aspects }: Pick<Layer, 'field' | 'candidate' | 'aspects'>,
  places: readonly Place[],
): Source => ({
  name: field.name || 'the state',
  ...candidate.source,
  aspects,
  keys: places.map(candidate.keyAt),
});

function layerOf(field: Field, candidate: Candidate, samples: Samples, work: Work): Layer {
  const { aspects, leftOut } = chooseAspects(
    field,
    sourceOf({ field, candidate, aspects: [] }, candidate.places),
    samples,
    work,
  );
  const seen = new Observation([sourceOf({ field, candidate, aspects }, candidate.places)], samples);
  const changes = samples.steps.flatMap((step) => seen.changes(step));
  return {
    field,
    candidate,
    aspects,
    leftOut,
    live: new Set(changes).size,
    churn: changes.length / samples.steps.length,
  };
}

/** Places that no sampled piece reached may still be squares. */
function placesOf(layers: readonly Layer[]): Place[] {
  const [{ candidate }] = layers;
  if (candidate.isDense) return candidate.places;
  const seen = layers.flatMap((layer) => layer.candidate.places);
  const [least, most] = extent(seen, 0);
  const box = boundingBox(seen[0].length === 1 ? [[least > 0 && least < 12 ? 0 : least], [most + 2]] : seen);
  return box.filter((place) => layers.some((layer) => layer.candidate.keyAt(place) !== null));
}

/** The ways to lay one field's places over another's: as they are, transposed, or counted row by row. */
function alignments(candidate: Candidate, main: Candidate): Candidate[] {
  const through = (forth: (place: Place) => Place, back: (place: Place) => Place): Candidate => ({
    ...candidate,
    places: candidate.places.map(forth),
    keyAt: (place) => candidate.keyAt(back(place)),
  });
  const transposed = ([row, col]: Place): Place => [col, row];
  const [own, wanted] = [candidate, main].map(({ places }) => places[0].length);
  // `{x, y}` is read row first, and `"x,y"` as it stands.
  const axesOf = ({ source }: Candidate): string =>
    'place' in source ? String(source.place.map((path) => path.at(-1))) : '';
  if (own === wanted)
    return own === 1 || (!main.isDense && axesOf(candidate) === axesOf(main))
      ? [candidate]
      : [candidate, through(transposed, transposed)];
  const width = extent((own === 2 ? candidate : main).places, 1)[1] + 1;
  const flat = ([row, col]: Place): Place => [row * width + col];
  const folded = ([index]: Place): Place => [Math.floor(index / width), index % width];
  return [own === 2 ? through(flat, folded) : through(folded, flat)];
}

/** Whether a field speaks of the same squares as the main one, and not of something else that has numbers. */
function coversSameSquares({ candidate }: Layer, { candidate: main }: Layer): boolean {
  if (candidate.isDense && main.isDense)
    return String(candidate.places.toSorted()) === String(main.places.toSorted());
  if (candidate.source.kind === main.source.kind && !candidate.isDense && !main.isDense)
    return boundingBox([...candidate.places, ...main.places]).length <= MAX_SQUARES;
  const ranges = main.places[0].map((_, axis) => extent(main.places, axis));
  const slack = main.isDense ? 0 : 1;
  const isInside = (place: Place): boolean =>
    place.every((at, axis) => at >= ranges[axis][0] - slack && at <= ranges[axis][1] + slack);
  const reach = Math.max(...candidate.places.map((place) => place[0])) - ranges[0][0];
  return (
    share(candidate.places, isInside) >= 0.9 &&
    (ranges.length === 2 || reach >= 0.6 * (ranges[0][1] - ranges[0][0]))
  );
}

/** A number is the place of a piece only if it comes and goes, as no count does, and sits still while others move. */
function isLonePiece({ field, candidate, churn }: Layer, { steps }: Samples): boolean {
  if (candidate.source.kind !== 'piece' || candidate.places[0].length === 2) return true;
  const moves = steps
    .map((step) => Number(field.values[step]) - Number(field.values[step - 1]))
    .filter(Boolean);
  const rising = share(moves, (gap) => gap > 0);
  return (
    churn < 1.5 &&
    rising > 0.15 &&
    rising < 0.85 &&
    candidate.places.length >= 9 &&
    /pos|sq|cell|at$|king|pawn|fox|loc|white|black|red|blue/i.test(field.name)
  );
}

/** Whether a list's items are places or have coordinates. A card's rank is a number too, but no place. */
const listsPlainPlaces = ({ candidate }: Field): boolean =>
  candidate?.source.kind === 'pieces' &&
  (candidate.source.place[0].length === 0 || candidate.places[0].length === 2);

/** Who made a hole says nothing of it. */
function withoutParity(aspects: Aspect[]): Aspect[] {
  const rest = aspects.filter(({ of }) => of !== 'parity');
  return rest.length > 0 ? rest : [{ of: 'presence' }];
}

/** Chooses the field that is the board, and the others that put things on the same squares. */
export function findLayers(fields: readonly Field[], samples: Samples, work: Work): Layers | undefined {
  const layersOf = (some: readonly Field[]): Layer[] =>
    some
      .flatMap((field) => (field.candidate ? [layerOf(field, field.candidate, samples, work)] : []))
      .filter((layer) => layer.live >= MIN_SQUARES && isLonePiece(layer, samples));
  const plain = layersOf(fields.filter(({ kind }) => kind !== 'log'));
  const hasBoard = plain.some(({ candidate, live }) => candidate.isDense && live >= 9);
  // A list of holes or walls grows as a log does, but it decides which moves there are, or who wins.
  const isHeeded = (field: Field): boolean =>
    probe(samples, field, work)?.onMoves ||
    (isPile(field, samples.steps) && listsPlainPlaces(field) && heedsEntries(samples, field, work));
  const bars = fields.filter(
    (field) => field.kind === 'log' && field.candidate && plain.length > 0 && isHeeded(field),
  );
  const logs = layersOf(
    fields.filter((field) => bars.includes(field) || (field.kind === 'log' && !hasBoard)),
  );
  const all = [...plain, ...logs];
  // A log that lists squares is the board only where nothing else is, and what is derived from a board changes more.
  const rank = ({ field, candidate, live, churn }: Layer): number =>
    ((candidate.isDense ? Math.max(live, 0.8 * candidate.places.length) : live) *
      (field.kind === 'log' || candidate.source.kind === 'piece' ? 0.3 : 1) *
      (candidate.isDense ? 1.1 : 1)) /
    (1 + churn / 10);
  const main = best(all, rank);
  if (!main) return undefined;
  const observe = (layers: Layer[]): Layers => {
    const places = placesOf(layers);
    const seen = new Observation(
      layers.map((layer) => sourceOf(layer, places)),
      samples,
    );
    return {
      layers,
      places,
      seen,
      isDense: main.candidate.isDense,
      leftOut: layers.flatMap(({ leftOut }) => leftOut),
    };
  };
  // Of bitboards, each side's own say more than the one for all the pieces.
  const isPeer = ({ field, candidate }: Layer): boolean =>
    field.kind === main.field.kind &&
    candidate.source.kind === main.candidate.source.kind &&
    !candidate.isDense;
  let board = observe([main]);
  const leftOut: LeftOut[] = [];
  for (const other of all.filter((layer) => layer !== main).sort((a, b) => rank(b) - rank(a))) {
    const isAside = other.field.kind === 'log' && main.field.kind !== 'log';
    if (isAside && !bars.includes(other.field)) continue;
    const aligned = alignments(other.candidate, main.candidate)
      .map((candidate) => ({
        ...other,
        candidate,
        ...(isAside && { aspects: withoutParity(other.aspects) }),
      }))
      .filter((layer) => coversSameSquares(layer, main));
    const joined = best(
      aligned.map((layer) => observe([...board.layers, layer])),
      ({ seen }) => -seen.marks.length,
    );
    if (!joined) continue;
    const { name } = other.field;
    const kinds = joined.seen.marks.length;
    if (kinds <= board.seen.marks.length) leftOut.push({ name, reason: 'repeats the board' });
    else if (
      (!isPeer(other) || other.candidate.source.kind === 'piece') &&
      probe(samples, other.field, work)?.isRestored
    )
      continue;
    else if (kinds <= MAX_KINDS || (isPeer(other) && kinds <= 4 * MAX_KINDS)) board = joined;
  }
  board.seen.settleSides();
  return { ...board, leftOut: [...board.leftOut, ...leftOut] };
}

/** The user's own `cells`: the first so many are the squares, whatever they look like. */
export function givenLayers(cells: Field, count: number, samples: Samples, work: Work): Layers {
  const places = identity(count).map((index) => [index]);
  const candidate: Candidate = { source: { kind: 'array', path: [] }, places, keyAt: String, isDense: true };
  const layer = layerOf(cells, candidate, samples, work);
  const seen = new Observation([sourceOf(layer, places)], samples);
  seen.settleSides();
  return { layers: [layer], places, seen, isDense: true, leftOut: layer.leftOut };
}
