import { type GeneralGame, type GeneralPosition, identity, type Luck, OVER, Random, scoresOf } from '@x/core';
import { type GeneralLayout, tallyCount } from './layout';

/** Rules may draw until they like the answer, so after so many like draws in a row, or so many in all, a probe turns random. */
const [EXTREME_RUN, EXTREME_DRAWS] = [10, 200];

/** Luck that gives the lowest answers, or the highest. */
export class Probe implements Luck {
  drawn = 0;
  private run = 0;
  private lastCount = 0;
  private readonly later = new Random(0);

  constructor(private readonly extreme: 0 | 1) {}

  fresh(): this {
    this.drawn = this.run = 0;
    this.later.state = this.extreme;
    return this;
  }

  float(): number {
    return this.below(2 ** 32) / 2 ** 32;
  }

  below(count: number): number {
    this.run = count === this.lastCount ? this.run + 1 : 1;
    this.lastCount = count;
    const isExtreme = ++this.drawn <= EXTREME_DRAWS && this.run <= EXTREME_RUN;
    return isExtreme ? this.extreme * (count - 1) : this.later.below(count);
  }
}

/** What the tables see of a position: its cells and quantities from the mover's side, where the rules allow that. */
export class Sight {
  readonly cells: Uint8Array;
  readonly amounts: Float64Array;
  mover = 0;
  /** What a lone seat has scored so far. The tables add what is still to come. */
  scored = 0;
  private readonly actual: Uint8Array;
  private readonly counters: readonly number[];
  private readonly views: { cells: Int32Array; states: Uint8Array; counters: number[] }[];
  private readonly probes = [new Probe(0), new Probe(1)];

  constructor(
    private readonly game: GeneralGame,
    private readonly layout: Omit<GeneralLayout, 'alphabets' | 'tables'>,
  ) {
    const { coordinates, states, counters = [], views } = game.board;
    this.cells = new Uint8Array(coordinates.length);
    this.actual = new Uint8Array(coordinates.length);
    this.amounts = new Float64Array(counters.length + tallyCount(layout));
    this.counters = counters;
    const unchanged = { cells: identity(coordinates.length), states: identity(states.length) };
    this.views = game.sides.map((_, seat) => {
      const view = layout.byTurn || !views ? unchanged : views[seat];
      return {
        cells: Int32Array.from(view.cells),
        states: Uint8Array.from([...view.states, states.length]),
        counters: counters.map((cell) => Math.max(0, counters.indexOf(view.cells[cell]))),
      };
    });
  }

  /** Of an unfinished position. */
  look(position: GeneralPosition): void {
    this.readAmounts(position);
    this.readCells(position.cells());
  }

  /**
   * Looks at the board between a move and its chance, which no position shows: the move is played with the
   * lowest luck and the highest, and cells on which the two differ are undecided. If both end the game, gives its scores.
   */
  lookAfter(position: GeneralPosition, move: number): readonly number[] | undefined {
    const { actual, probes } = this;
    const undecided = this.layout.undecided as number[];
    position.play(move, probes[0].fresh());
    let scores = position.turn() === OVER ? scoresOf(position) : undefined;
    if (!scores) this.readAmounts(position);
    actual.set(position.cells());
    position.undo();
    if (probes[0].drawn > 0) {
      position.play(move, probes[1].fresh());
      if (scores && position.turn() !== OVER) {
        scores = undefined;
        this.readAmounts(position);
      }
      const other = position.cells();
      for (let cell = 0; cell < actual.length; cell++)
        if (actual[cell] !== other[cell]) actual[cell] = undecided[cell];
      position.undo();
    }
    if (!scores) this.readCells(actual);
    return scores;
  }

  private readAmounts(position: GeneralPosition): void {
    const { counters } = this.views[(this.mover = position.turn())];
    const amounts = this.counters.length > 0 ? position.amounts?.() : undefined;
    for (let index = 0; index < counters.length; index++)
      this.amounts[counters[index]] = amounts?.[index] ?? 0;
  }

  private readCells(actual: Uint8Array): void {
    const { cells, amounts } = this;
    const { tallies, running } = this.layout;
    const view = this.views[this.mover];
    for (let cell = 0; cell < cells.length; cell++) cells[view.cells[cell]] = view.states[actual[cell]];
    if (running) this.scored = running.factor * (amounts[running.counter] ?? sumOfSquares(this.game, cells));
    if (tallies) this.count(tallies);
  }

  private count(tallies: number[]): void {
    const { cells, amounts } = this;
    const [first, last] = [this.counters.length, amounts.length - 1];
    amounts.fill(0, first);
    for (let cell = 0; cell < cells.length; cell++) {
      const tally = tallies[cells[cell]];
      if (tally < 0) continue;
      amounts[first + tally]++;
      amounts[last]++;
    }
    for (let index = first; index < last; index++) amounts[index] -= amounts[last] / (last - first);
  }
}

export function sumOfSquares({ board }: GeneralGame, cells: Uint8Array): number {
  let sum = 0;
  for (let cell = 0; cell < cells.length; cell++)
    if (board.coordinates[cell]) sum += board.states[cells[cell]]?.value ?? 0;
  return sum;
}
