import { type Board, InputError, OVER } from '@x/core';
import { boardOf } from '../reading/board';
import { amountReader, cellReader } from '../reading/cell-reader';
import { hashJson } from '../reading/hash-json';
import { moveNumberer, tableSizeOf } from '../reading/move-numbers';
import { checkOutline } from '../reading/outline';
import { replaced, valueAt } from '../reading/paths';
import type { Outline, PlayReading, Reading } from '../reading/reading';
import { essenceOf } from './playable';
import type { AdaptedRules } from './rules';

const MAX_OPENING_PLIES = 8;

/** One way to see the states and moves of some rules as a game's cells and numbers. */
export interface Lens {
  /** Null for the lens of version 1. */
  reading(): Reading | null;
  /** The same, but undefined where it would have to be inferred. */
  settled(): Reading | null | undefined;
  board(): Board;
  moveRange(): number;
  openingPlies(): number;
  /** The same array every time. */
  cells(state: unknown, turn: number): Uint8Array;
  amounts(state: unknown): Float64Array;
  numbers(moves: readonly unknown[]): readonly number[];
  hash(state: unknown): number;
  /** Refuses a written position that cannot be one of this game's. */
  check(json: unknown): void;
}

/** Where a lens gets what it was not given. Each answer is worked out once. */
export interface Readers {
  play(): PlayReading;
  reading(): Reading;
  /** Whether this is the very reading that `reading` gave. */
  gave(reading: object): boolean;
  firstLens(): Lens;
}

/** A tenth of a game varies it without deciding it. */
export const openingFor = (meanPlies: number): number =>
  Math.max(1, Math.min(MAX_OPENING_PLIES, Math.round(meanPlies / 10)));

/** An adapter checks all of a position but `G` for itself. */
export function checkWritten({ adapter }: AdaptedRules, outline: Outline, json: unknown): void {
  if (!adapter) return checkOutline(outline, json, 'state');
  checkOutline(new Map(outline.fields).get('G') ?? {}, valueAt(json, ['G']), 'G');
}

/** A lens by a reading: one that it is given before it is used, or else the inferred one. */
export class ReadingLens implements Lens {
  private full?: Reading;
  private part?: PlayReading;
  private outline?: Outline;
  private found?: Board;
  private readCells?: ReturnType<typeof cellReader>;
  private readAmounts?: ReturnType<typeof amountReader>;
  private number?: ReturnType<typeof moveNumberer>;
  private readonly essence: (state: unknown) => unknown;

  constructor(
    private readonly rules: AdaptedRules,
    private readonly readers: Readers,
  ) {
    this.essence = essenceOf(rules);
  }

  get isUnused(): boolean {
    return this.part === undefined;
  }

  /** `check` throws if the reading does not fit the rules, and otherwise gives the outline that holds for them. */
  take(reading: Reading, check?: (rules: AdaptedRules, reading: Reading) => Outline): void {
    this.outline = check?.(this.rules, reading);
    this.part = this.full = reading;
  }

  reading(): Reading {
    this.full ??= this.readers.reading();
    this.part ??= this.full;
    return this.full;
  }

  settled(): Reading | undefined {
    return this.full;
  }

  board(): Board {
    const board = (this.found ??= boardOf(this.reading()));
    if (board.coordinates.length > 0) return board;
    throw new InputError(
      this.reading().warnings[0] ?? 'the state never changes, so there is nothing to learn',
    );
  }

  moveRange(): number {
    const { moves } = this.play();
    return tableSizeOf(moves) + moves.spare;
  }

  openingPlies(): number {
    return openingFor(this.play().meanPlies);
  }

  cells(state: unknown, turn: number): Uint8Array {
    this.readCells ??= cellReader(this.reading());
    return this.readCells(
      this.view(state),
      turn === OVER && this.full?.relative ? this.rules.turn(state) : turn,
    );
  }

  amounts(state: unknown): Float64Array {
    return (this.readAmounts ??= amountReader(this.reading()))(this.view(state));
  }

  numbers(moves: readonly unknown[]): readonly number[] {
    return (this.number ??= moveNumberer(this.play().moves, this.rules.adapter?.writeMove))(moves);
  }

  hash(state: unknown): number {
    let json = this.essence(state);
    for (const { path, keepsLength } of this.play().unread)
      json = replaced(json, path as string[], keepsLength ? valueAt(json, [...path, 'length']) : undefined);
    return hashJson(json);
  }

  check(json: unknown): void {
    checkWritten(this.rules, this.outline ?? this.play().outline, json);
  }

  private play(): PlayReading {
    return (this.part ??= this.readers.play());
  }

  private view(state: unknown): unknown {
    return this.full?.from === 'cells' ? this.rules.cells?.(state) : this.essence(state);
  }
}
