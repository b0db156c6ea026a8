import {
  ChanceNode,
  type GeneralGame,
  type GeneralPosition,
  OVER,
  payoffsOf,
  Random,
  scoresOf,
} from '@x/core';
import { Judge } from './forecaster';
import type { GeneralModel } from './layout';
import { roughExp } from './lookups';

/** The most outcomes of a move that are listed, and the samples that stand in for more. */
const [MOST_LISTED, SAMPLES] = [8, 2];
/** A lone seat's one slip can end a long game, so it explores mostly in its first so many moves. */
const EXPLORED_PLIES = 20;

export interface GeneralJob {
  seed: number;
  /** Whole games are played until so many moves have been tried. */
  tries: number;
  /** The most moves that are tried in one position. */
  width: number;
  exploration: number;
  /** A game's target is this much by how near each score came to the highest, on the scale of `spread`. */
  marginShare: number;
  spread: number;
}

/** Games as the tables saw them, sight after sight. */
export interface Trails {
  /** How many sights each game has. */
  lengths: number[];
  cells: Uint8Array;
  /**
   * For each sight: its mover, its score so far and its quantities; and for each seat, what its target adds to the next
   * sight's. That is the final payoff in the last, and elsewhere takes back what luck and exploration did.
   */
  numbers: Float64Array;
}

export class GeneralSelfPlay {
  private readonly judge: Judge;
  private readonly chance = new ChanceNode(MOST_LISTED, SAMPLES);
  private readonly moves: Int32Array;
  private readonly ofOutcome: Float64Array;
  private readonly ofMove: Float64Array;
  /** After `choose`: the payoffs of the best move and of the chosen one. */
  private readonly best: Float64Array;
  private readonly chosen: Float64Array;
  private readonly isAfterstate: boolean;
  private job!: GeneralJob;
  private tries = 0;

  constructor(
    private readonly game: GeneralGame,
    model: GeneralModel,
  ) {
    this.judge = new Judge(game, model);
    this.moves = new Int32Array(game.moveRange);
    [this.ofOutcome, this.ofMove, this.best, this.chosen] = [0, 1, 2, 3].map(
      () => new Float64Array(game.sides.length),
    );
    this.isAfterstate = model.layout.undecided !== undefined;
  }

  play(weights: Float32Array, job: GeneralJob): Trails {
    const random = new Random(job.seed);
    const [lengths, cells, numbers]: number[][] = [[], [], []];
    this.judge.weights = weights;
    this.job = job;
    for (this.tries = 0; this.tries < job.tries; this.tries++)
      lengths.push(this.playGame(random, cells, numbers));
    return { lengths, cells: Uint8Array.from(cells), numbers: Float64Array.from(numbers) };
  }

  private playGame(random: Random, cells: number[], numbers: number[]): number {
    const { game, judge, best, chosen, ofOutcome } = this;
    const { sight } = judge;
    const seats = game.sides.length;
    const position = game.start(random);
    let length = 0;
    function record(): void {
      for (const state of sight.cells) cells.push(state);
      numbers.push(sight.mover, sight.scored);
      for (const amount of sight.amounts) numbers.push(amount);
      for (let seat = 0; seat < seats; seat++) numbers.push(0);
      length++;
    }
    function credit(payoffs: ArrayLike<number>, sign: number): void {
      for (let seat = 0; seat < seats && length > 0; seat++)
        numbers[numbers.length - seats + seat] += sign * payoffs[seat];
    }

    for (let ply = 0; ply < game.plyLimit && position.turn() !== OVER; ply++) {
      if (!this.isAfterstate) {
        sight.look(position);
        record();
      }
      const { move, isExact } = this.choose(position, random, ply);
      credit(best, 1);
      if (this.isAfterstate) {
        credit(chosen, -1);
        if (!sight.lookAfter(position, move)) record();
        position.play(move, random);
      } else {
        position.play(move, random);
        if (isExact && game.hasChance) this.judgePosition(position, chosen);
        credit(chosen, -1);
      }
    }
    // A lone seat that is cut short might have gone on as the tables expect.
    if (position.turn() === OVER) credit(this.targetOf(scoresOf(position)), 1);
    else credit(seats > 1 ? game.sides.map(() => 1 / seats) : (judge.judge(ofOutcome), ofOutcome), 1);
    return length;
  }

  /** `isExact` says that every outcome of the best and the chosen move was judged. */
  private choose(position: GeneralPosition, random: Random, ply: number): { move: number; isExact: boolean } {
    const { moves, ofMove, best, chosen, job } = this;
    const [mover, count, seed] = [position.turn(), position.moves(moves), random.bits() >> 1];
    const tried = Math.min(count, job.width);
    const exploration =
      best.length > 1 ? job.exploration : job.exploration * Math.min(1, (EXPLORED_PLIES / (ply + 1)) ** 2);
    const explores = random.float() < exploration;
    random.shuffle(moves, count);
    this.tries += tried;
    best.fill(0);
    chosen.fill(0);
    let [move, isExact] = [moves[0], tried > 1];
    for (let index = 0; index < tried && tried > 1; index++) {
      isExact = this.judgeMove(position, moves[index], seed, ofMove) && isExact;
      if (index > 0 && ofMove[mover] <= best[mover]) continue;
      best.set(ofMove);
      if (index > 0 && explores) continue;
      chosen.set(ofMove);
      move = moves[index];
    }
    return { move, isExact };
  }

  private judgeMove(position: GeneralPosition, move: number, seed: number, out: Float64Array): boolean {
    const { chance, judge, ofOutcome } = this;
    if (this.isAfterstate) {
      const scores = judge.sight.lookAfter(position, move);
      if (scores) out.set(this.targetOf(scores));
      else judge.judge(out);
      return true;
    }
    for (chance.open(seed); chance.playNext(position, move); position.undo()) {
      if (chance.covered === 0) out.fill(0);
      this.judgePosition(position, ofOutcome);
      for (let seat = 0; seat < out.length; seat++) out[seat] += chance.probability * ofOutcome[seat];
    }
    return chance.isExact;
  }

  private judgePosition(position: GeneralPosition, out: Float64Array): void {
    if (position.turn() === OVER) return out.set(this.targetOf(scoresOf(position)));
    this.judge.sight.look(position);
    this.judge.judge(out);
  }

  /** Who won says little in one game of several seats, and the margins say more. */
  private targetOf(scores: readonly number[]): number[] {
    const { marginShare, spread } = this.job;
    if (spread === 0) return payoffsOf(scores);
    const nearness = scores.map((score) => roughExp((score - Math.max(...scores)) / spread));
    const total = nearness.reduce((sum, near) => sum + near, 0);
    return payoffsOf(scores).map((share, seat) => share + marginShare * (nearness[seat] / total - share));
  }
}
