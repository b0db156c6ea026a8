import { type Analyst, type Evaluator, type Game, hostRules, KernelMemory, type RulesKernel } from '@x/core';
import { type Experience, paddedCells, recordBytes } from '../tuples/experience';
import { Foresight } from './foresight';
import { type FullJob, MAX_EXACT_MOVES, pieceSigns } from './job';
import kernel from './kernel.wasm';

/** A pass may come between any two of the moves that are left. */
const MOVE_LISTS = 2 * MAX_EXACT_MOVES + 2;

interface SelfPlayKernel {
  games: WebAssembly.Global;
  init(heap: number, paddedCells: number, plyLimit: number, openingPlies: number): void;
  initChoices(lists: number, moveRange: number, pieceSigns: number, cells: number): void;
  judgeBy(marginUnit: number, exactMoves: number, isOnePly: boolean): void;
  varyBy(exploration: number, variety: number, starts: number, greed: number): void;
  playGames(
    records: number,
    positions: number,
    lambda: number,
    revisits: number,
    keepsEndings: boolean,
    seed: number,
  ): number;
}

function rulesOf(
  game: Game,
  evaluator: Evaluator,
  memory: KernelMemory,
): { rules: RulesKernel; foresight?: Foresight } {
  if (game.kernel) return { rules: game.kernel(memory) };
  const hosted = hostRules(game, memory);
  const foresight = new Foresight(game, evaluator, hosted, memory);
  function candidates(out: number): number {
    const count = hosted.functions.candidates(out);
    return foresight.shortlist(hosted.position(), memory.words.subarray(out / 4, out / 4 + count));
  }
  return { rules: { ...hosted, functions: { ...hosted.functions, candidates } }, foresight };
}

/** Rules, tables and search, joined so that a job is one call. */
export function kernelSelfPlay(
  game: Game,
  evaluator: Evaluator,
  search: Analyst,
): (job: FullJob) => Experience {
  const { board, moveRange, plyLimit } = game;
  const cellCount = board.coordinates.length;
  const memory = new KernelMemory();
  const { rules, foresight } = rulesOf(game, evaluator, memory);
  const linked = memory.link<SelfPlayKernel>(kernel, {
    ...rules.functions,
    ...search.kernel?.(rules, memory),
    evaluate: evaluator.kernel?.(rules, memory),
  });
  linked.init(memory.allocate(8 * plyLimit), paddedCells(cellCount), plyLimit, game.openingPlies);
  const signs = memory.store(Int32Array.from(pieceSigns(board)));
  linked.initChoices(memory.allocate(4 * moveRange * MOVE_LISTS), moveRange, signs, cellCount);
  let [records, capacity] = [0, 0];

  return (job) => {
    if (job.positions + plyLimit > capacity) {
      capacity = 2 * job.positions + plyLimit;
      records = memory.allocate(capacity * recordBytes(cellCount));
    }
    foresight?.begin(job.shortlist);
    rules.load(game.start());
    linked.judgeBy(job.marginUnit, job.exactMoves, job.isOnePly);
    linked.varyBy(job.exploration, job.variety, job.starts, job.greed);
    // A guess cannot tell that a move wins, so the tables must learn what a finished game looks like.
    const keepsEndings = foresight !== undefined && job.shortlist > 0;
    const end = linked.playGames(records, job.positions, job.lambda, job.revisits, keepsEndings, job.seed);
    return { records: memory.bytes.slice(records, end), games: linked.games.value };
  };
}
