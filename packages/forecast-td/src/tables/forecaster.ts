import { type Forecaster, type GeneralGame, type GeneralPosition, legalMoves, payoffsOf } from '@x/core';
import type { GeneralModel } from './layout';
import { Lookups } from './lookups';
import { Sight } from './sight';

/** A model's opinion of whatever its sight last looked at. */
export class Judge {
  readonly sight: Sight;
  weights: Float32Array;
  private readonly lookups: Lookups;
  private readonly fromMover: Float64Array;
  private readonly onlyRises: boolean;

  constructor(game: GeneralGame, { layout, weights }: GeneralModel) {
    this.sight = new Sight(game, layout);
    this.weights = weights;
    this.onlyRises = layout.onlyRises ?? false;
    this.lookups = new Lookups(game, layout);
    this.fromMover = new Float64Array(game.sides.length);
  }

  /** Each seat's payoff, into `out`. */
  judge(out: Float64Array): void {
    const { sight, lookups, fromMover } = this;
    lookups.find(sight.cells, sight.amounts, sight.mover);
    lookups.read(this.weights, fromMover);
    // Less than nothing becomes next to nothing, in the same order.
    if (this.onlyRises && fromMover[0] < 0) fromMover[0] = 1e-3 / (1 - fromMover[0]);
    for (let place = 0; place < out.length; place++)
      out[(sight.mover + place) % out.length] = sight.scored + fromMover[place];
  }
}

/** The tables as a search takes them. */
export function tableForecaster(game: GeneralGame, model: GeneralModel): Forecaster {
  const judge = new Judge(game, model);
  if (!model.layout.undecided) {
    return {
      forecast(position, out) {
        judge.sight.look(position);
        judge.judge(out);
      },
    };
  }
  function forecastMove(position: GeneralPosition, move: number, out: Float64Array): void {
    const scores = judge.sight.lookAfter(position, move);
    if (scores) out.set(payoffsOf(scores));
    else judge.judge(out);
  }
  return {
    forecastMove,
    forecast(position, out) {
      const [mover, tried] = [position.turn(), new Float64Array(out.length)];
      legalMoves(game, position).forEach((move, index) => {
        forecastMove(position, move, tried);
        if (index === 0 || tried[mover] > out[mover]) out.set(tried);
      });
    },
  };
}
