import {
  type Analyst,
  type Evaluator,
  type Game,
  legalMoves,
  OVER,
  type Position,
  Random,
  signOf,
} from '@x/core';
import { squash } from '../tuples/experience';
import { LOTS, UNBOUNDED, VARIED_SHARE } from './constants';
import { type FullJob, pieceSigns } from './job';

export interface Judgement {
  best: number;
  /** For the side to move. NaN where a search has seen who wins, but not by how much. */
  value: number;
  /** The move to play, unless the side explores. */
  varied: number;
  /** How much worse that is than the best. NaN if that is not known. */
  gap: number;
}

/** The ways in which self-play comes by a move. */
export class Choices {
  constructor(
    private readonly game: Game,
    private readonly evaluator: Evaluator,
    private readonly search: Analyst,
    private readonly job: FullJob,
    private readonly random: Random,
  ) {}

  judge(position: Position, noise: number): Judgement {
    const { exactMoves, isOnePly } = this.job;
    const left = (exactMoves > 0 ? position.movesLeft?.() : undefined) ?? -1;
    if (left < 0 || left > exactMoves)
      return isOnePly ? this.lookOnePly(position, noise) : this.askSearch(position, noise);
    const { move, outcome } = this.solve(position, -UNBOUNDED, UNBOUNDED);
    return { best: move, value: this.worthOf(outcome), varied: move, gap: 0 };
  }

  endingFor(position: Position, side: number): number {
    return this.worthOf(this.outcomeFor(position, side));
  }

  anyMove(position: Position): number {
    const legal = legalMoves(this.game, position);
    return legal[this.random.below(legal.length)];
  }

  greediestMove(position: Position): number {
    const [signs, sign] = [pieceSigns(this.game.board), signOf(position.turn())];
    const legal = legalMoves(this.game, position);
    const scores = legal.map((move) => {
      position.play(move);
      const lead = position.cells().reduce((sum, state) => sum + signs[state], 0);
      position.undo();
      return LOTS * sign * lead + this.random.below(LOTS);
    });
    return legal[scores.indexOf(Math.max(...scores))];
  }

  private outcomeFor(position: Position, side: number): number {
    const margin = this.job.marginUnit > 0 ? position.margin?.() : undefined;
    return (signOf(side) * (margin ?? position.result())) | 0;
  }

  private worthOf(outcome: number): number {
    const { marginUnit } = this.job;
    return Math.fround(marginUnit > 0 ? squash(outcome / marginUnit) : outcome);
  }

  /** So near the end, ordering the moves would cost more than it saves. */
  private solve(position: Position, alpha: number, beta: number): { move: number; outcome: number } {
    const side = position.turn();
    let found = { move: 0, outcome: -UNBOUNDED };
    for (const move of legalMoves(this.game, position)) {
      if (found.outcome >= beta) break;
      position.play(move);
      const floor = Math.max(alpha, found.outcome);
      let outcome: number;
      if (position.turn() === OVER) outcome = this.outcomeFor(position, side);
      else if (position.turn() === side) outcome = this.solve(position, floor, beta).outcome;
      else outcome = -this.solve(position, -beta, -floor).outcome | 0;
      position.undo();
      if (outcome > found.outcome) found = { move, outcome };
    }
    return found;
  }

  private lookOnePly(position: Position, noise: number): Judgement {
    const [side, list] = [position.turn(), new Int32Array(this.game.moveRange)];
    const moves = Array.from(list.subarray(0, position.candidates?.(list) ?? position.moves(list)));
    const worths = moves.map((move) => {
      position.play(move);
      const worth =
        position.turn() === OVER
          ? this.endingFor(position, side)
          : Math.fround(squash(Math.fround(this.evaluator.evaluate(position)) * signOf(side)));
      position.undo();
      return worth;
    });
    const blurred = worths.map((worth) => worth + noise * this.random.float());
    const [top, chosen] = [worths, blurred].map((values) => values.indexOf(Math.max(...values)));
    return {
      best: moves[top],
      value: worths[top],
      varied: moves[chosen],
      gap: Math.fround(worths[top] - worths[chosen]),
    };
  }

  private askSearch(position: Position, noise: number): Judgement {
    const glance =
      noise > 0 && this.random.float() < VARIED_SHARE ? this.lookOnePly(position, noise) : undefined;
    const { move: best, value } = this.search.analyse(position, new Random(this.random.bits()));
    if (this.job.marginUnit > 0 && !Number.isFinite(value)) return { best, value: NaN, varied: best, gap: 0 };
    const varied = glance && glance.varied !== glance.best ? glance.varied : best;
    return { best, value: Math.fround(squash(value)), varied, gap: varied === best ? 0 : NaN };
  }
}
