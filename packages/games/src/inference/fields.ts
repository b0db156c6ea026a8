import { hashJson } from '../reading/hash-json';
import { isContainer } from '../reading/paths';
import { bitFields } from './bit-fields';
import { type Candidate, child, type Column, type Field, itemsOf, keysOf, present, some } from './field';
import { isLog, topsOf } from './logs';
import { pieceCandidate, piecesCandidate } from './piece-fields';
import {
  indexesOf,
  isRowOfCounts,
  mapCandidate,
  rowsCandidate,
  strayItems,
  tableCandidate,
} from './table-fields';
import { drawsInEmoji, listsPieces, textForm } from './text-fields';

const MAX_DEPTH = 12;
/** An object or array with more parts than this is not taken apart. */
const MAX_PARTS = 160;

export interface Context {
  seats: number;
  steps: readonly number[];
}

function isConstant({ values }: Column): boolean {
  const first = hashJson(values[0]);
  return values.every((value) => value === values[0] || (isContainer(value) && hashJson(value) === first));
}

function childrenOf(column: Column): Column[] {
  const found = present(column.values);
  const keys =
    found.every(Array.isArray) || typeof found[0] === 'string' ? (indexesOf(found) ?? []) : keysOf(found);
  return keys.length > MAX_PARTS ? [] : keys.map((key) => child(column, key));
}

const table = (column: Column, candidate: Candidate | undefined, context: Context): Field => ({
  ...column,
  kind: 'table',
  candidate,
  parts: () => childrenOf(column).flatMap((part) => recognise(part, context)),
});

/** An object or a short array, whose parts are of different kinds. */
function recogniseRecord(column: Column, context: Context): Field[] {
  const children = childrenOf(column);
  if (children.length === 0) return [{ ...column, kind: 'table' }];
  const bits = bitFields(column, children, context.steps);
  // Each player's pits may lie in that player's own object.
  const rows = children
    .flatMap((part) => [
      part,
      ...(isContainer(part.values[0]) && !Array.isArray(part.values[0]) ? childrenOf(part) : []),
    ])
    .filter(isRowOfCounts);
  const pits = rows.length > 1 ? rowsCandidate(column, rows) : undefined;
  const rest = children
    .filter((part) => !bits.used.includes(part))
    .flatMap((part) => recognise(part, context));
  if (!pits) return [...bits.fields, ...rest];
  const isPits = (field: Field): boolean => rows.some(({ name }) => name === field.name);
  const name = column.name || rows.map((row) => row.name).join(' and ');
  return [
    { ...column, name, kind: 'table', candidate: pits, parts: () => rest.filter(isPits) },
    ...bits.fields,
    ...rest.filter((field) => !isPits(field)),
  ];
}

function recogniseTable(column: Column, indexes: readonly (string | number)[], context: Context): Field[] {
  const whole = tableCandidate(column, indexes);
  const stray =
    whole?.places[0].length === 1 && indexes[0] === 0
      ? strayItems(column, indexes.length, context.steps)
      : [];
  if (!whole || stray.length === 0) return [table(column, whole, context)];
  const candidate = { ...whole, places: whole.places.filter(([index]) => !stray.includes(index)) };
  return [
    { ...column, kind: 'table', candidate },
    ...stray.flatMap((index) => recognise(child(column, index), context)),
  ];
}

function recogniseText(column: Column, texts: string[], context: Context): Field[] {
  const form = textForm(texts);
  if (!form) return [{ ...column, kind: 'scalar', candidate: pieceCandidate(column) }];
  const parsed = form.step ? child(column, form.step) : column;
  if (form.parts === 'json') return recognise(parsed, context);
  if (form.parts === 'fields') return recogniseRecord(parsed, context);
  if (form.parts === 'squares')
    return recogniseTable(parsed, indexesOf(present(parsed.values).filter(Boolean)) ?? [], context);
  const turn = child(child(column, { split: ':' }), 0);
  return [
    { ...parsed, kind: 'list', candidate: piecesCandidate(parsed) },
    ...(texts[0][1] === ':' ? recognise(turn, context) : []),
  ];
}

function listedCandidate(column: Column): Candidate | undefined {
  const isText = column.values.every((list) => itemsOf(list).every((item) => typeof item === 'string'));
  return (
    piecesCandidate(column) ??
    (isText && listsPieces(column.values.map(String))
      ? piecesCandidate(child(column, { parse: 'pieces' }))
      : undefined)
  );
}

function recogniseContainer(column: Column, found: unknown[], context: Context): Field[] {
  const indexes = indexesOf(found);
  const isArray = found.every(Array.isArray);
  const isSteady = found.every((value) => itemsOf(value).length === itemsOf(found[0]).length);
  if (isArray && !isSteady && topsOf(column, context.steps).length > 0) return [{ ...column, kind: 'list' }];
  if (isArray && !isSteady) return [{ ...column, kind: 'list', candidate: listedCandidate(column) }];
  const single = column.path.length > 0 ? pieceCandidate(column) : undefined;
  if (single)
    return [
      { ...table(column, single, context), ...(found.length < column.values.length && { kind: 'option' }) },
    ];
  if (found.length < column.values.length && !(indexes && indexes.length > 4))
    return [{ ...column, kind: 'option' }];

  const isBySeat = indexes !== undefined && (indexes.length === context.seats || indexes.length < 3);
  const holdsObjects = found.some((value) => itemsOf(value).some(isContainer));
  const mayBePieces = isArray || indexes ? holdsObjects || !isBySeat : isUniform(found);
  const pieces = mayBePieces && !(isBySeat && holdsLists(found)) ? listedCandidate(column) : undefined;
  const map = indexes ? undefined : mapCandidate(column);
  // Keys such as w1 and b1 spell squares too, but then the values do not.
  if (pieces && !(map && pieces.isDense)) return [table(column, pieces, context)];
  if (map) return [table(column, map, context)];
  if (!isSteady && !indexes && keysOf(found).length > 40) return [{ ...column, kind: 'log' }];
  const isFew = indexes && indexes.length <= 16;
  if (
    !indexes ||
    (isBySeat && !(indexes.length > 2 && holdsLists(found))) ||
    (isFew && bitFields(column, childrenOf(column), context.steps).fields.length > 0) ||
    (isFew && !isUniform(found))
  )
    return recogniseRecord(column, context);
  return recogniseTable(column, indexes, context);
}

const holdsLists = (found: unknown[]): boolean =>
  found.some((value) => itemsOf(value).some((item) => Array.isArray(item) && item.length > 2));

/** Whether the items are of one kind, as squares and pieces are and a record's fields are not. */
function isUniform(found: unknown[]): boolean {
  const items = present(found.slice(0, 50).flatMap(itemsOf));
  const kinds = new Set(
    items.map((item) => (Array.isArray(item) ? 'array' : isContainer(item) ? Object.keys(item)[0] : 'leaf')),
  );
  kinds.delete(undefined as never);
  return kinds.size <= 1 || (!kinds.has('array') && found.every(Array.isArray));
}

/** Sorts a part of the state into fields, each with the way to read it as a board, if there is one. */
export function recognise(column: Column, context: Context): Field[] {
  if (isConstant(column)) return [{ ...column, kind: 'constant' }];
  if (column.path.length > MAX_DEPTH) return [{ ...column, kind: 'table' }];
  const found = present(column.values);
  const areTexts = found.every((value) => typeof value === 'string');
  if (!areTexts && !found.every(isContainer)) {
    const whole = column.path.length === 0 ? bitFields(column, [column], context.steps).fields : [];
    return whole.length > 0
      ? whole
      : [
          {
            ...column,
            kind: found.some(isContainer) ? 'option' : 'scalar',
            candidate: pieceCandidate(column),
          },
        ];
  }
  if (isLog(column, context.steps)) {
    const map = areTexts || found.some(Array.isArray) ? undefined : mapCandidate(column);
    if (!map)
      return [
        {
          ...column,
          kind: 'log',
          candidate: areTexts ? undefined : listedCandidate({ ...column, values: some(column.values, 100) }),
        },
      ];
  }
  if (drawsInEmoji(found)) return recognise(child(column, { parse: 'symbols' }), context);
  return areTexts
    ? recogniseText(column, found as string[], context)
    : recogniseContainer(column, found, context);
}
