import type { GeneralGame } from '@x/core';
import { type GeneralModel, tallyCount } from './layout';
import { Lookups } from './lookups';
import type { Trails } from './self-play';

/** A share moves by at most a quarter of its logit. */
const LOGIT_GAIN = 4;
const FEW_PLACES = 30;

export interface GeneralLearnerState {
  weights: Float32Array;
  /** For each weight, the sum of its errors and the sum of their sizes. */
  errors: Float32Array;
  /** The weights over the latest steps, which are less noisy than the last. */
  averaged: Float32Array;
}

/**
 * TD(λ), backwards along each game, with targets from the weights as they are by then. Steps follow Beal and Smith's
 * temporal coherence: a weight slows down as its errors come to cancel out.
 */
export class GeneralLearner {
  readonly state: GeneralLearnerState;
  private readonly lookups: Lookups;
  /** The size of a step at each of the weights that a sight reads. */
  private readonly steps: Float32Array;
  /** The least that can be still to come. */
  private readonly least: number;
  private readonly seats: number;
  private readonly cellCount: number;
  private readonly amountCount: number;

  constructor(
    game: GeneralGame,
    { layout, weights }: GeneralModel,
    private readonly options: { rate: number; lambda: number },
    state: GeneralLearnerState = {
      weights,
      errors: new Float32Array(2 * weights.length),
      averaged: weights.slice(),
    },
  ) {
    this.state = structuredClone(state);
    this.lookups = new Lookups(game, layout);
    this.least = layout.onlyRises ? 0 : -Infinity;
    this.seats = game.sides.length;
    this.cellCount = game.board.coordinates.length;
    this.amountCount = (game.board.counters?.length ?? 0) + tallyCount(layout);
    // The few tables of quantities share a step as large as that of all the patterns.
    const kinds = layout.tables.map(({ scales }) => Math.sign(scales.length));
    const places = [0, 1].map((kind) =>
      layout.tables.reduce((sum, table, at) => sum + (kinds[at] === kind ? table.places.length : 0), 0),
    );
    // A game's result is one noisy bit, so with many patterns even shares of one step would hardly move them.
    const sharers = places.map((count) =>
      Math.max(4, this.seats > 1 ? Math.min(count, Math.sqrt(FEW_PLACES * count)) : count),
    );
    const gain = options.rate * (this.seats > 1 ? LOGIT_GAIN : 1);
    this.steps = Float32Array.from(
      this.lookups.tables,
      (table) => gain / places.filter(Boolean).length / sharers[kinds[table]],
    );
  }

  learn({ lengths, cells, numbers }: Trails): void {
    const { lookups, seats, cellCount, amountCount, least } = this;
    const { lambda } = this.options;
    const width = 2 + amountCount + seats;
    const [target, values] = [new Float64Array(seats), new Float64Array(seats)];
    let end = 0;
    for (const length of lengths) {
      end += length;
      target.fill(0);
      for (let sight = end - 1; sight >= end - length; sight--) {
        const at = sight * width;
        const [mover, scored] = [numbers[at], numbers[at + 1]];
        lookups.find(cells.subarray(sight * cellCount), numbers.subarray(at + 2), mover);
        lookups.read(this.state.weights, values);
        for (let place = 0; place < seats; place++) {
          const seat = (mover + place) % seats;
          const wanted = Math.max(least, target[seat] + numbers[at + 2 + amountCount + seat] - scored);
          if (place < lookups.outputs) this.correct(place, wanted - values[place]);
          target[seat] = scored + lambda * wanted + (1 - lambda) * Math.max(least, values[place]);
        }
      }
    }
  }

  /** Moves the average this share of the way to the weights. */
  average(share: number): void {
    const { weights, averaged } = this.state;
    for (let index = 0; index < weights.length; index++)
      averaged[index] += share * (weights[index] - averaged[index]);
  }

  private correct(output: number, error: number): void {
    const { entries, shares } = this.lookups;
    const { steps } = this;
    const { weights, errors } = this.state;
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index] + output;
      const part = shares[index] * error;
      const sum = (errors[2 * entry] += part);
      const size = (errors[2 * entry + 1] += Math.abs(part));
      if (size > 0) weights[entry] += (steps[index] * part * Math.abs(sum)) / size;
    }
  }
}
