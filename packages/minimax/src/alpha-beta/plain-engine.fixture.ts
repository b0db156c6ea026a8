import { type Evaluator, type Game, OVER, type Position, signOf } from '@x/core';
import { AT_LEAST, AT_MOST, INFINITE, MAX_LINE, SOLVER_ORDERING_DEPTH, TABLE_DEPTH, WIN } from './constants';
import type { EngineOptions, Pass, PassResult } from './engine';
import { MoveList, Ordering, scoreOf } from './ordering.fixture';
import { Table } from './table.fixture';

/** Users' rules can be slow, so the clock is read often. */
const NODES_PER_CLOCK_READING = 8;

/** The twin of kernel.as.ts. */
export class PlainEngine {
  private readonly table: Table;
  private readonly ordering: Ordering;
  private readonly solving: boolean;
  private readonly lists: MoveList[] = [];
  /** The best line from each ply. */
  private readonly lines: number[][] = Array.from({ length: MAX_LINE + 1 }, () => []);
  private position!: Position;
  private pass!: Pass;
  private nodes = 0;
  private stopped = false;
  private reachedHorizon = false;

  constructor(
    private readonly game: Game,
    private readonly evaluator: Evaluator | undefined,
    { tableEntries, solving }: EngineOptions,
  ) {
    this.table = new Table(tableEntries);
    this.ordering = new Ordering(game.moveRange, evaluator);
    this.solving = solving;
  }

  load(position: Position): void {
    this.position = position;
    this.nodes = 0;
    this.table.forget();
    this.ordering.forget();
  }

  search(pass: Pass): PassResult {
    this.pass = pass;
    this.stopped = this.reachedHorizon = false;
    this.lines[0] = [];
    this.table.nextPass();
    const side = this.position.turn();
    const ceiling = this.solving && !this.position.margin ? 1 : INFINITE;
    const scores: number[] = [];
    let best = -ceiling;
    for (const move of pass.moves) {
      const isFirst = scores.length === 0;
      const score = this.tryMove(
        move,
        side,
        pass.depth,
        pass.scoreAll ? -INFINITE : best,
        ceiling,
        0,
        isFirst || !!pass.scoreAll,
      );
      if (this.stopped) break;
      scores.push(score);
      if (isFirst || score > best) this.extendLine(0, move);
      best = Math.max(best, score);
      if (best >= ceiling) break;
    }
    return { scores, line: this.lines[0], nodes: this.nodes, reachedHorizon: this.reachedHorizon };
  }

  /** A move's score for `side`. Unless it is expected to be best, a narrow window first tries to refute it. */
  private tryMove(
    move: number,
    side: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    expectedBest: boolean,
  ): number {
    const { position, pass } = this;
    if (
      this.nodes >= pass.maxNodes ||
      (this.nodes % NODES_PER_CLOCK_READING === 0 &&
        pass.deadline < Infinity &&
        performance.now() >= pass.deadline)
    ) {
      this.stopped = true;
      return 0;
    }
    this.nodes++;
    if (ply < MAX_LINE && this.lines[ply + 1].length > 0) this.lines[ply + 1] = [];
    position.play(move);
    const next = position.turn();
    let score: number;
    if (next === OVER) score = signOf(side) * this.endScore(ply + 1);
    else if (depth === 1) score = signOf(side) * this.horizonScore();
    else {
      score = this.scoreFor(side, next, depth - 1, alpha, expectedBest ? beta : alpha + 1, ply + 1);
      if (!expectedBest && score > alpha && score < beta)
        score = this.scoreFor(side, next, depth - 1, alpha, beta, ply + 1);
    }
    position.undo();
    return score | 0;
  }

  /** A score changes sign only when the turn does. */
  private scoreFor(
    side: number,
    next: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
  ): number {
    return next === side
      ? this.expand(next, depth, alpha, beta, ply)
      : -this.expand(next, depth, -beta, -alpha, ply);
  }

  private endScore(ply: number): number {
    return this.solving
      ? (this.position.margin?.() ?? this.position.result())
      : this.position.result() * (WIN - ply);
  }

  private horizonScore(): number {
    this.reachedHorizon = true;
    return this.solving || !this.evaluator ? 0 : scoreOf(this.evaluator.evaluate(this.position));
  }

  private expand(side: number, depth: number, alpha: number, beta: number, ply: number): number {
    const { position, table, solving } = this;
    const hash = depth >= TABLE_DEPTH ? (position.hash?.() ?? -1) : -1;
    const slot = table.slotOf(hash, solving ? depth : 0);
    const tableMove = hash >= 0 ? table.moveAt(slot, hash) : -1;
    const isNarrow = alpha + 1 === beta;
    if (tableMove >= 0 && (isNarrow || solving) && table.settles(slot, depth, alpha, beta))
      return table.scoreAt(slot);

    const list = (this.lists[ply] ??= new MoveList(this.game.moveRange));
    list.count =
      !solving && position.candidates ? position.candidates(list.moves) : position.moves(list.moves);
    if (solving && depth >= SOLVER_ORDERING_DEPTH)
      this.ordering.rankByLooking(list, tableMove, side, position);
    else this.ordering.rankByHistory(list, tableMove, side, ply);

    let best = -INFINITE;
    let bestMove = 0;
    for (let tried = 0; tried < list.count && best < beta; tried++) {
      const move = list.takeBest();
      const score = this.tryMove(move, side, depth, Math.max(alpha, best), beta, ply, tried === 0);
      if (this.stopped) return 0;
      if (score <= best) continue;
      best = score;
      bestMove = move;
      if (!isNarrow && score > alpha) this.extendLine(ply, move);
    }
    if (best >= beta) this.ordering.noteCutOff(bestMove, side, depth, ply);
    if (hash >= 0)
      table.store(
        slot,
        hash,
        depth,
        best,
        (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0),
        bestMove,
      );
    return best;
  }

  private extendLine(ply: number, move: number): void {
    if (ply < MAX_LINE) this.lines[ply] = [move, ...this.lines[ply + 1]];
  }
}
