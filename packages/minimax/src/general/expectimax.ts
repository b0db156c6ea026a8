import { type Forecaster, type GeneralGame, type GeneralPosition, OVER, payoffsOf, scoresOf } from '@x/core';
import { ChanceNode } from '@x/core/internal/chance';
import { Table } from './table';

/** The most outcomes that are listed, and the samples that stand in for more: after the first move, and later. */
const [FIRST_CHANCE, LATER_CHANCE] = [
  [256, 32],
  [40, 6],
] as const;

/** Payoffs that differ by less are equal, but for rounding. */
export const TIE = 1e-12;

interface Ply {
  moves: Int32Array;
  chance: ChanceNode;
  /** Of the move being tried, and of the outcome being tried. */
  ofMove: Float64Array;
  ofOutcome: Float64Array;
}

/**
 * Search to one depth, in which every seat takes its own best payoff and chance is averaged. Shares add up
 * to 1, which allows pruning: alpha-beta for two seats, Korf's shallow pruning for more, and Ballard's Star1
 * at chance nodes. Payoffs are exact when the mover's lies between `low` and `high`, and else only a bound.
 */
export class Expectimax {
  nodes = 0;
  /** Some line was cut off before the end of the game, or sampled. */
  reachedHorizon = false;
  /** The budget ran out, so the last result means nothing. */
  isStopped = false;
  maxNodes = Infinity;
  private readonly seats: number;
  private readonly table: Table;
  private readonly plies: Ply[] = [];
  private position!: GeneralPosition;
  private deadline = Infinity;
  private seed = 0;

  constructor(
    private readonly game: GeneralGame,
    private readonly forecaster: Forecaster,
    tableMegabytes: number,
  ) {
    this.seats = game.sides.length;
    this.table = new Table(this.seats, tableMegabytes);
  }

  /** Forgets every earlier search. `seed` is for sampling. */
  load(position: GeneralPosition, deadline: number, seed: number): void {
    Object.assign(this, { position, deadline, seed, nodes: 0, isStopped: false });
    this.table.clear();
  }

  /** The payoffs that a move leads to, into `out`. */
  tryMove(move: number, depth: number, ply: number, low: number, high: number, out: Float64Array): void {
    const { position, seats, forecaster } = this;
    if (depth === 1 && forecaster.forecastMove) {
      this.reachedHorizon = true;
      if (this.countNode()) forecaster.forecastMove(position, move, out);
      return;
    }
    const mover = position.turn();
    const { chance, ofOutcome } = this.plyAt(ply);
    for (chance.open(this.seed + ply); !this.isStopped && chance.playNext(position, move);) {
      const { probability, covered } = chance;
      if (covered === 0) out.fill(0);
      const rest = seats > 1 ? Math.max(0, 1 - covered - probability) : 0;
      const [least, most] = [(low - out[mover] - rest) / probability, (high - out[mover]) / probability];
      if (this.countNode()) this.judge(depth - 1, ply + 1, mover, least, most, ofOutcome);
      position.undo();
      for (let seat = 0; seat < seats; seat++) out[seat] += probability * ofOutcome[seat];
      this.reachedHorizon ||= !chance.isExact;
      if (probability === 1) return;
      if (seats === 1 || (ofOutcome[mover] > least && ofOutcome[mover] < most)) continue;
      // The other outcomes cannot bring it back between the bounds, so they are given their extreme.
      out[ofOutcome[mover] <= least ? mover : (mover + 1) % seats] += rest;
      return;
    }
  }

  /** The payoffs of the position, which matter only if `asker` gets between `low` and `high`. */
  private judge(
    depth: number,
    ply: number,
    asker: number,
    low: number,
    high: number,
    out: Float64Array,
  ): void {
    const { position, seats } = this;
    const mover = position.turn();
    if (mover === OVER) return out.set(payoffsOf(scoresOf(position)));
    if (depth === 0) {
      this.reachedHorizon = true;
      return this.forecaster.forecast(position, out);
    }
    if (seats === 1) this.chooseMove(depth, ply, -Infinity, Infinity, out);
    else if (mover === asker) this.chooseMove(depth, ply, low, high, out);
    else this.chooseMove(depth, ply, seats === 2 ? 1 - high : -Infinity, 1 - low, out);
  }

  private chooseMove(depth: number, ply: number, low: number, high: number, out: Float64Array): void {
    const { position, table } = this;
    const hash = position.hash?.();
    const slot = hash === undefined ? -1 : table.find(hash);
    if (slot >= 0 && table.read(slot, depth, out)) {
      this.reachedHorizon ||= table.reachedHorizon(slot);
      return;
    }
    const { reachedHorizon } = this;
    this.reachedHorizon = false;
    const mover = position.turn();
    const { moves, ofMove } = this.plyAt(ply);
    const count = position.candidates?.(moves) ?? position.moves(moves);
    const known = slot < 0 ? -1 : moves.subarray(0, count).indexOf(table.moveIn(slot));
    if (known > 0) [moves[0], moves[known]] = [moves[known], moves[0]];
    const enough = this.seats > 1 ? Math.min(high, 1) : high;
    let [best, bestMove] = [-Infinity, moves[0]];
    for (let index = 0; index < count && best < enough; index++) {
      this.tryMove(moves[index], depth, ply, Math.max(low, best + TIE), high, ofMove);
      if (this.isStopped) return;
      if (ofMove[mover] <= best + 2 * TIE) continue;
      [best, bestMove] = [ofMove[mover], moves[index]];
      out.set(ofMove);
    }
    const isExact = best > low + TIE && best < high - TIE;
    if (hash !== undefined) table.write(hash, bestMove, isExact ? depth : 0, this.reachedHorizon, out);
    this.reachedHorizon ||= reachedHorizon;
  }

  private countNode(): boolean {
    this.isStopped ||=
      this.nodes >= this.maxNodes || (this.deadline < Infinity && performance.now() >= this.deadline);
    if (!this.isStopped) this.nodes++;
    return !this.isStopped;
  }

  private plyAt(ply: number): Ply {
    const [mostListed, samples] = ply === 0 ? FIRST_CHANCE : LATER_CHANCE;
    return (this.plies[ply] ??= {
      moves: new Int32Array(this.game.moveRange),
      chance: new ChanceNode(mostListed, samples),
      ofMove: new Float64Array(this.seats),
      ofOutcome: new Float64Array(this.seats),
    });
  }
}
