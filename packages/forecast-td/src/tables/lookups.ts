import type { GeneralGame } from '@x/core';
import { classCount, entriesIn, type GeneralLayout, outputsOf, type Table } from './layout';

/** Enough for the link, and unlike `Math.exp` the same in every engine. */
export function roughExp(power: number): number {
  let result = 1 + Math.max(-20, Math.min(20, power)) / 256;
  for (let squaring = 0; squaring < 8; squaring++) result *= result;
  return result;
}

/** Finds the weights that a sight reads, and what they add up to. */
export class Lookups {
  /** After `find`: where each of the weights that count starts, and how much it counts. */
  readonly entries: Int32Array;
  readonly shares: Float32Array;
  /** The table that each belongs to. */
  readonly tables: Int32Array;
  readonly outputs: number;
  private readonly seats: number;
  private readonly setSize: number;
  /** For each place: its table's start, its count of cells, and then each cell with the start of its row in `offsets`. */
  private readonly program: Int32Array;
  private readonly offsets: Int32Array;
  /** The places that have scales, whose entries fan out from the first. */
  private readonly blends: { first: number; scales: { scale: number; stride: number }[] }[] = [];
  private readonly firsts: Int32Array;
  private readonly scales: { amount: number; knots: number[]; knot: number; beyond: number }[] = [];

  constructor(
    game: GeneralGame,
    private readonly layout: GeneralLayout,
  ) {
    this.seats = game.sides.length;
    this.outputs = outputsOf(this.seats);
    const [program, offsets, firsts, tables]: number[][] = [[], [], [], []];
    let start = 0;
    layout.tables.forEach((table, index) => {
      let stride = this.outputs;
      const rows = table.alphabets.map((alphabet) => {
        const row = offsets.length;
        for (const found of layout.alphabets[alphabet]) offsets.push(found * stride);
        stride *= classCount(layout.alphabets[alphabet]);
        return row;
      });
      const scales = this.scalesOf(table, stride);
      for (const place of table.places) {
        program.push(start, place.length, ...place.flatMap((cell, at) => [cell, rows[at]]));
        if (scales.length > 0) this.blends.push({ first: tables.length, scales });
        firsts.push(tables.length);
        tables.push(...new Array<number>(2 ** scales.length).fill(index));
      }
      start += entriesIn(layout, table) * this.outputs;
    });
    this.setSize = start;
    [this.program, this.offsets, this.firsts, this.tables] = [program, offsets, firsts, tables].map((list) =>
      Int32Array.from(list),
    );
    this.entries = new Int32Array(tables.length);
    this.shares = new Float32Array(tables.length).fill(1);
  }

  find(cells: Uint8Array, amounts: Float64Array, mover: number): void {
    const { program, offsets, entries, firsts } = this;
    const set = this.layout.byTurn ? mover * this.setSize : 0;
    for (let place = 0, at = 0; place < firsts.length; place++) {
      let entry = set + program[at];
      const end = at + 2 + 2 * program[at + 1];
      for (at += 2; at < end; at += 2) entry += offsets[program[at + 1] + cells[program[at]]];
      entries[firsts[place]] = entry;
    }
    if (this.blends.length > 0) this.blend(amounts);
  }

  /** What is still to come of a lone seat's score, or else each seat's share of the win, from the mover on. */
  read(weights: Float32Array, out: Float64Array): void {
    const { entries, shares, outputs, seats } = this;
    let total = 0;
    for (let output = 0; output < outputs; output++) {
      let sum = 0;
      for (let index = 0; index < entries.length; index++)
        sum += shares[index] * weights[entries[index] + output];
      total += out[output] = seats === 1 ? sum : roughExp(sum);
    }
    if (seats === 2) total += out[1] = 1;
    if (seats > 1) for (let seat = 0; seat < seats; seat++) out[seat] /= total;
  }

  private scalesOf(table: Table, firstStride: number): { scale: number; stride: number }[] {
    let next = firstStride;
    return table.scales.map(({ amount, knots }) => {
      const known = this.scales.findIndex(
        (other) => other.amount === amount && `${other.knots}` === `${knots}`,
      );
      const stride = next;
      next *= knots.length;
      return {
        scale: known >= 0 ? known : this.scales.push({ amount, knots, knot: 0, beyond: 0 }) - 1,
        stride,
      };
    });
  }

  private blend(amounts: Float64Array): void {
    const { entries, shares } = this;
    for (const scale of this.scales) {
      const { knots } = scale;
      const value = amounts[scale.amount];
      let knot = 0;
      while (knot + 2 < knots.length && value >= knots[knot + 1]) knot++;
      scale.knot = knot;
      scale.beyond = Math.max(0, Math.min(1, (value - knots[knot]) / (knots[knot + 1] - knots[knot])));
    }
    for (const { first, scales } of this.blends) {
      shares[first] = 1;
      for (let index = 0, size = 1; index < scales.length; index++, size *= 2) {
        const { knot, beyond } = this.scales[scales[index].scale];
        const { stride } = scales[index];
        for (let corner = first; corner < first + size; corner++) {
          entries[corner + size] = (entries[corner] += knot * stride) + stride;
          shares[corner + size] = shares[corner] * beyond;
          shares[corner] *= 1 - beyond;
        }
      }
    }
  }
}
