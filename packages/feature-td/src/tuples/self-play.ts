import { type Analyst, type Evaluator, type Game, hostRules, InputError, KernelMemory, OVER } from '@x/core';
import { TupleEvaluator } from './evaluator';
import { type Experience, paddedCells, recordBytes } from './experience';
import { emptyTupleModel, type TupleLayout } from './layout';
import { playPlainly, type SelfPlayJob } from './plain-self-play';
import kernel from './self-play-kernel.wasm';

interface SelfPlayKernel {
  games: WebAssembly.Global;
  init(list: number, paddedCells: number, plyLimit: number, openingPlies: number): void;
  playGames(
    records: number,
    positions: number,
    exploration: number,
    lambda: number,
    starts: number,
    seed: number,
  ): number;
}

function joinKernels(game: Game, search: Analyst): (job: SelfPlayJob) => Experience {
  const memory = new KernelMemory();
  const rules = game.kernel?.(memory) ?? hostRules(game, memory);
  const cellCount = game.board.coordinates.length;
  const linked = memory.link<SelfPlayKernel>(kernel, {
    ...rules.functions,
    ...search.kernel?.(rules, memory),
  });
  linked.init(memory.allocate(4 * game.moveRange), paddedCells(cellCount), game.plyLimit, game.openingPlies);
  let [records, capacity] = [0, 0];

  return ({ positions, exploration, lambda, starts = 0, seed }) => {
    if (positions + game.plyLimit > capacity) {
      capacity = 2 * positions + game.plyLimit;
      records = memory.allocate(capacity * recordBytes(cellCount));
    }
    rules.load(game.start());
    const end = linked.playGames(records, positions, exploration, lambda, starts, seed);
    return { records: memory.bytes.slice(records, end), games: linked.games.value };
  };
}

export type SelfPlay = (weights: Int16Array, job: SelfPlayJob) => Experience;

export function selfPlayWith(
  game: Game,
  evaluator: Evaluator & { replaceWeights(weights: Int16Array): void },
  searchWith: (evaluator: Evaluator) => Analyst,
): SelfPlay {
  if (game.start().turn() === OVER) throw new InputError(`${game.name} is over before it starts`);
  const search = searchWith(evaluator);
  const play = search.kernel
    ? joinKernels(game, search)
    : (job: SelfPlayJob): Experience => playPlainly(game, search, job);
  return (weights, job) => {
    evaluator.replaceWeights(weights);
    return play(job);
  };
}

/**
 * Plays games from frozen weights. `searchWith` supplies the search; if that has a kernel, rules,
 * tables and search all run in one call to WebAssembly.
 */
export const createSelfPlay = (
  game: Game,
  layout: TupleLayout,
  searchWith: (evaluator: Evaluator) => Analyst,
): SelfPlay =>
  selfPlayWith(game, new TupleEvaluator(game.board, emptyTupleModel(game.board, layout)), searchWith);
