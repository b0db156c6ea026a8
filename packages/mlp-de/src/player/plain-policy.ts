import { type Game, legalMoves, type Position } from '@x/core';
import { paddedShape } from '../network/padding';
import { PlainLayers, tanh } from '../network/plain-layers';
import { TARGET } from './constants';
import type { Wiring } from './encoding';

/** e to the power of a number that is at most 0, the same in every engine. */
function decay(exponent: number): number {
  let power = Math.max(0, 1 + exponent / 256);
  for (let squarings = 0; squarings < 8; squarings++) power *= power;
  return power;
}

/** A network's opinion of the moves in one position, and how it learns a better one. */
export class PlainPolicy {
  readonly layers: PlainLayers;
  readonly moves: Int32Array;
  readonly scores: Float64Array;
  count = 0;
  private turn = 0;

  constructor(
    private readonly game: Game,
    private readonly wiring: Wiring,
    hidden: number,
  ) {
    this.layers = new PlainLayers(paddedShape({ ...wiring, hidden }));
    this.moves = new Int32Array(game.moveRange);
    this.scores = new Float64Array(game.moveRange);
  }

  listMoves(position: Position): void {
    this.turn = position.turn();
    this.count = position.moves(this.moves);
    this.scores.fill(0, 0, this.count);
  }

  addScores(position: Position, image: number): void {
    const sign = this.sign();
    for (let index = 0; index < this.count; index++) {
      this.scores[index] += sign * this.layers.sum(this.outputFor(position, image, index));
    }
  }

  /** The index of the first best move. */
  best(): number {
    let best = 0;
    for (let index = 1; index < this.count; index++) if (this.scores[index] > this.scores[best]) best = index;
    return best;
  }

  choose(position: Position): number {
    this.listMoves(position);
    for (let image = 0; image < this.wiring.imageCount && this.count > 1; image++)
      this.addScores(position, image);
    return this.moves[this.best()];
  }

  /** Follows `addScores` for the same image, and returns the squared error. */
  learn(position: Position, image: number, taught: number, rate: number, softmax: boolean): number {
    const { scores, count, layers } = this;
    const byTarget = this.wiring.outputOf.length > 0;
    const highest = scores[this.best()];
    let total = 0;
    for (let index = 0; index < count; index++) {
      scores[index] = softmax ? decay(scores[index] - highest) : tanh(scores[index]);
      total += scores[index];
    }
    let squaredError = 0;
    for (let index = 0; index < count; index++) {
      const wanted = this.moves[index] !== taught ? 0 : softmax ? 1 : TARGET;
      const actual = softmax ? scores[index] / total : scores[index];
      squaredError += (wanted - actual) * (wanted - actual);
      if (rate === 0) continue;
      const output = byTarget ? this.targetOutput(image, index) : this.outputFor(position, image, index);
      layers.nudgeOutput(
        output,
        this.sign() * rate * (wanted - actual) * (softmax ? 1 : 1 - actual * actual),
      );
      if (!byTarget || index === count - 1) layers.nudgeHidden();
    }
    return squaredError;
  }

  private sign(): number {
    return this.turn === 0 ? 1 : this.wiring.secondSign;
  }

  private targetOutput(image: number, index: number): number {
    return this.wiring.outputOf[
      (this.turn * this.wiring.imageCount + image) * this.game.moveRange + this.moves[index]
    ];
  }

  /** Shows the network what it needs to score this move, and names the output to read. */
  private outputFor(position: Position, image: number, index: number): number {
    if (this.wiring.outputOf.length > 0) {
      if (index === 0) this.show(position, image, false);
      return this.targetOutput(image, index);
    }
    position.play(this.moves[index]);
    this.show(position, image, position.turn() === this.turn);
    position.undo();
    return 0;
  }

  private show(position: Position, image: number, movesAgain: boolean): void {
    const cells = position.cells();
    const { layers, turn } = this;
    const { inputOf, openInputOf, valueOf, imageCount, inputs } = this.wiring;
    const states = this.game.board.states.length;
    const view = (turn * imageCount + image) * cells.length * states;
    layers.clearInputs();
    for (let cell = 0; cell < cells.length; cell++) {
      const value = valueOf[turn * states + cells[cell]];
      if (value !== 0) layers.addInput(inputOf[view + cell * states + cells[cell]], value);
    }
    for (const reply of openInputOf.length > 0 ? legalMoves(this.game, position) : []) {
      const input = openInputOf[(turn * imageCount + image) * this.game.moveRange + reply];
      if (input >= 0) layers.addInput(input, movesAgain ? -1 : 1);
    }
    if (movesAgain) layers.addInput(inputs - 1, 1);
    layers.activate();
  }
}
