import {
  type Board,
  type Evaluator,
  type KernelMemory,
  type Position,
  type RulesKernel,
  signOf,
} from '@x/core';
import { WEIGHT_SCALE } from './constants';
import kernel from './evaluator-kernel.wasm';
import { type Fold, foldLookups } from './folding';
import { checkModel, type TupleModel } from './layout';
import { linkWithLookups } from './link-lookups';
import { Indexes, type Lookups } from './lookups';

interface EvaluatorKernel {
  useWeights(address: number): void;
  evaluate(): number;
}

/** The sum of every look-up's weight. */
export class TupleEvaluator implements Evaluator {
  private readonly lookups: Lookups;
  private readonly indexes: Indexes;
  private readonly copies = new Map<KernelMemory, number>();
  private readonly fold: Fold;
  private unfolded: Int16Array;
  private entries: Int16Array;

  constructor(board: Board, model: TupleModel) {
    checkModel(board, model);
    ({ lookups: this.lookups, fold: this.fold } = foldLookups(board, model.layout));
    this.indexes = new Indexes(this.lookups);
    this.unfolded = model.weights;
    this.entries = this.fold(model.weights);
  }

  evaluate(position: Position): number {
    const weights = this.entries;
    const { count, tableStarts } = this.lookups;
    const set = this.indexes.refresh(position.cells(), position.turn());
    const indexes = this.indexes.current;
    let sum = 0;
    for (let lookup = 0; lookup < count; lookup++)
      sum += weights[set + tableStarts[lookup] + indexes[lookup]];
    return ((signOf(position.turn()) * sum) | 0) / WEIGHT_SCALE;
  }

  kernel(rules: RulesKernel, memory: KernelMemory): () => number {
    const linked = linkWithLookups<EvaluatorKernel>(memory, kernel, this.lookups, rules.functions);
    const address = this.copies.get(memory) ?? memory.store(this.entries);
    this.copies.set(memory, address);
    linked.useWeights(address);
    return linked.evaluate;
  }

  /** New weights for the same layout, here and in every kernel made from this. */
  replaceWeights(weights: Int16Array): void {
    if (weights === this.unfolded) return;
    this.unfolded = weights;
    this.entries = this.fold(weights);
    for (const [memory, address] of this.copies)
      new Int16Array(memory.bytes.buffer, address).set(this.entries);
  }
}

export const tupleEvaluator = (board: Board, model: TupleModel): Evaluator =>
  new TupleEvaluator(board, model);
