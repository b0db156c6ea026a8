import {
  type Evaluator,
  type Game,
  type KernelMemory,
  OVER,
  type Position,
  type RulesKernel,
  signOf,
} from '@x/core';

/** Guesses are trusted after so many right ones, and each wrong one takes as many more to make up for. */
const PROBATION = 200;
/** A job stops guessing once it has played this many more moves than it has guessed. */
const PATIENCE = 1500;
/** A move may do one of a few things, such as a step and a capture. */
const MAX_EFFECTS = 4;

/** What a move did when it was last played. */
interface Effect {
  /** A cell, its state before and its state after, for each cell that changed. */
  changes: number[];
  turn: number;
}

const fits = ({ changes }: Effect, cells: Uint8Array): boolean => {
  for (let at = 0; at < changes.length; at += 3) if (cells[changes[at]] !== changes[at + 1]) return false;
  return true;
};

/**
 * Rules in JavaScript cost many times what the tables do. In many games a move always changes the same cells,
 * so the position after it can be judged without playing it. Then only the best few need to be played.
 */
export class Foresight {
  /** At `2 * move + turn`. */
  private effects: (Effect[] | undefined)[] = [];
  private credit = 0;
  private checks = 0;
  private playedOverGuessed = 0;
  private turn = 0;
  private width = 0;
  private readonly before: Uint8Array;
  private readonly values: Float64Array;
  private readonly address: number;
  private readonly evaluate: () => number;

  constructor(
    game: Game,
    evaluator: Evaluator,
    rules: RulesKernel,
    private readonly memory: KernelMemory,
  ) {
    this.before = new Uint8Array(game.board.coordinates.length);
    this.values = new Float64Array(game.moveRange);
    this.address = memory.allocate(this.before.length);
    const functions = { ...rules.functions, cells: () => this.address, turn: () => this.turn as 0 | 1 };
    this.evaluate = evaluator.kernel?.({ ...rules, functions }, memory) as () => number;
  }

  /** Forgets all, so that a job's games follow from its seed alone. A width of 0 keeps every move. */
  begin(width: number): void {
    this.width = width;
    this.effects = [];
    this.credit = this.checks = this.playedOverGuessed = 0;
  }

  /** Moves the best of the moves to the front, in order, and returns how many those are. */
  shortlist(position: Position, moves: Int32Array): number {
    const { values, width } = this;
    // The shortlist is played again, so a short list saves nothing.
    if (width === 0 || moves.length <= 2 * width || this.playedOverGuessed > PATIENCE) return moves.length;
    this.before.set(position.cells());
    this.memory.bytes.set(this.before, this.address);
    const side = position.turn();
    const checked = this.checks++ % moves.length;
    for (let index = 0; index < moves.length; index++) {
      const known = (this.effects[2 * moves[index] + side] ??= []);
      const guess = known.find((effect) => fits(effect, this.before));
      const isTrusted = guess && this.credit >= PROBATION && index !== checked;
      this.playedOverGuessed += isTrusted ? -1 : 1;
      values[index] =
        signOf(side) *
        (isTrusted ? this.valueAfter(guess) : this.tryOut(position, moves[index], known, guess));
    }
    for (let place = 0; place < width; place++) {
      let best = place;
      for (let index = place + 1; index < moves.length; index++)
        if (values[index] > values[best]) best = index;
      [moves[place], moves[best], values[best]] = [moves[best], moves[place], values[place]];
    }
    return width;
  }

  private valueAfter({ changes, turn }: Effect): number {
    const { bytes } = this.memory;
    for (let at = 0; at < changes.length; at += 3) bytes[this.address + changes[at]] = changes[at + 2];
    this.turn = turn;
    const value = this.evaluate();
    for (let at = 0; at < changes.length; at += 3) bytes[this.address + changes[at]] = changes[at + 1];
    return value;
  }

  private tryOut(position: Position, move: number, known: Effect[], guess?: Effect): number {
    position.play(move);
    const value =
      position.turn() === OVER
        ? position.result() * Number.MAX_VALUE
        : this.valueAfter(this.observe(position, known, guess));
    position.undo();
    return value;
  }

  private observe(position: Position, known: Effect[], guess?: Effect): Effect {
    const [cells, { before }] = [position.cells(), this];
    const changes: number[] = [];
    for (let cell = 0; cell < before.length; cell++)
      if (cells[cell] !== before[cell]) changes.push(cell, before[cell], cells[cell]);
    const effect = { changes, turn: position.turn() };
    if (!guess) {
      if (known.unshift(effect) > MAX_EFFECTS) known.pop();
      return effect;
    }
    const isRight =
      guess.turn === effect.turn &&
      guess.changes.length === changes.length &&
      changes.every((number, at) => number === guess.changes[at]);
    this.credit = Math.min(2 * PROBATION, this.credit + (isRight ? 1 : -PROBATION));
    return effect;
  }
}
