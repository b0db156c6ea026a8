import { type Game, OVER } from '@x/core';
import { ENTRY_BYTES, MAX_DEPTH, MAX_LINE } from '../alpha-beta/constants';
import type { LinkedRules } from '../alpha-beta/link-rules';
import { type Team, tradingClock } from '../alpha-beta/thinker';
import { HAS_BEST_CASE, HAS_FORCED_MOVE, HAS_SOUND_MOVES, NEWS_ENTRIES } from './constants';
import code from './kernel.wasm';
import { ALL_PIECES } from './pieces';

/** The selective search and the solver, in the position that the rules hold. */
export interface SelectiveKernel {
  nodes: { value: number };
  stopped: { value: number };
  /** How many scores of this pass rest on an evaluation. */
  guesses: { value: number };
  provenMove: { value: number };
  reset(keepsTable: boolean): void;
  limit(maxNodes: number, deadline: number): void;
  startPass(depth: number, margin: number): void;
  /** `depth` is what is left after the move. */
  scoreMove(move: number, depth: number, alpha: number, beta: number): number;
  reducedDepth(depth: number, tried: number, gap: number, isBestLine: boolean, bound: number): number;
  tableMove(): number;
  boundMargin(goal: number, first: number): number;
}

interface Setup {
  bytesNeeded(moveRange: number, longestSolve: number): number;
  init(...values: number[]): void;
  takeNews(): number;
  hearNews(list: number, count: number): void;
}

export interface SelectiveSetup {
  tableEntries: number;
  /** The sum of the `PIECES` to use. All of them by default. */
  pieces?: number;
  /** Looks past a game's `candidates`, so that what it proves is certain. */
  triesEveryMove?: boolean;
  team?: Team;
}

/** The kernel, joined to a game and an evaluator. */
export class SelectiveEngine {
  readonly kernel: SelectiveKernel;
  private readonly list: number;

  constructor(
    game: Game,
    private readonly linked: LinkedRules,
    { tableEntries, pieces = ALL_PIECES, triesEveryMove, team }: SelectiveSetup,
  ) {
    const { memory, rules, evaluate, nodesPerReading } = linked;
    const { functions } = rules;
    const [sent, heard] = [0, 0].map(() => (team ? memory.allocate(ENTRY_BYTES * NEWS_ENTRIES) : 0));
    const absent = (): number => -1;
    const kernel: SelectiveKernel & Setup = memory.link(code, {
      forcedMove: absent,
      bestCase: absent,
      solveEnd: absent,
      endNodes: absent,
      quickHash: functions.hash,
      soundMoves: triesEveryMove ? functions.moves : functions.candidates,
      ...functions,
      evaluate,
      now: tradingClock(
        team,
        () => memory.words.slice(sent / 4, (sent + ENTRY_BYTES * kernel.takeNews()) / 4),
        (theirs) => {
          memory.words.set(theirs, heard / 4);
          kernel.hearNews(heard, theirs.byteLength / ENTRY_BYTES);
        },
      ),
    });
    const longestSolve = game.start().movesLeft ? Math.min(game.plyLimit, MAX_DEPTH) : 0;
    this.list = memory.allocate(4 * game.moveRange);
    kernel.init(
      memory.allocate(kernel.bytesNeeded(game.moveRange, longestSolve)),
      game.moveRange,
      memory.allocate(ENTRY_BYTES * tableEntries),
      tableEntries,
      pieces |
        (functions.forcedMove ? HAS_FORCED_MOVE : 0) |
        (functions.soundMoves ? HAS_SOUND_MOVES : 0) |
        (functions.bestCase ? HAS_BEST_CASE : 0),
      functions.endMoves?.() ?? -1,
      nodesPerReading,
      sent,
    );
    this.kernel = kernel;
  }

  /** The move, and then the best replies that the table remembers. */
  lineFrom(first: number, plies: number): number[] {
    const { functions } = this.linked.rules;
    const line: number[] = [];
    for (let move = first; line.length < Math.min(plies, MAX_LINE) && this.isLegal(move);) {
      line.push(move);
      functions.play(move);
      if (functions.turn() === OVER) break;
      const forced = functions.forcedMove?.() ?? -1;
      move = forced >= 0 ? forced : this.kernel.tableMove();
    }
    line.forEach(() => functions.undo());
    return line;
  }

  private isLegal(move: number): boolean {
    const count = this.linked.rules.functions.moves(this.list);
    return this.linked.memory.words.subarray(this.list / 4, this.list / 4 + count).includes(move);
  }
}
