import { deriveSeed, type Game, Random } from '@x/core';
import { type Experience, recordBytes } from '../tuples/experience';
import { fitsLimits, setSize, type TupleLayout, type TupleModel, weightCount } from '../tuples/layout';
import {
  type Learner,
  type TupleLearner,
  type TupleLearnerOptions,
  type TupleLearnerState,
  watchedLearner,
} from '../tuples/learner';
import { nearest } from '../tuples/plain-tables';
import { Audit } from './audit';
import { drawCandidates, rankCandidates } from './candidates';
import { carryOver } from './carry-over';
import { AUDIT, type Growth, hasEarned, nextKind, TUPLE_GROWTH, weightsAfter } from './schedule';
import { splitStages, withFewStage } from './stages';

/** The agent's weights are multiples of this. The noise is far below their own, and the file a third smaller. */
const GRAIN = 4;

export interface GrowingState extends TupleLearnerState {
  layout: TupleLayout;
  growth: Growth;
  audit?: { candidates: TupleLayout; sums: Float32Array; until: number };
}

export interface GrowingOptions extends Omit<TupleLearnerOptions, 'state'> {
  maxWeights: number;
  learnsMargins: boolean;
  seed: number;
  state?: GrowingState;
}

/** A learner whose tables gain stages and tuples as it sees the positions to fill them. */
export class GrowingLearner implements Learner<TupleModel> {
  layout: TupleLayout;
  /** Without the state, which is as large as the tables. */
  private readonly options: Omit<GrowingOptions, 'state'>;
  private growth: Growth;
  private learner: TupleLearner;
  private audit?: { sums: Audit; until: number };

  constructor(
    private readonly game: Game,
    model: TupleModel,
    { state, ...options }: GrowingOptions,
  ) {
    this.options = options;
    this.layout = state?.layout ?? model.layout;
    this.growth = { ...(state?.growth ?? model.growth ?? { positions: 0, times: 0 }) };
    this.learner = this.learnerFrom(state, model);
    if (state?.audit)
      this.audit = {
        sums: new Audit(game.board, state.audit.candidates, state.audit.sums),
        until: state.audit.until,
      };
  }

  /** How many it has learned from. */
  get positions(): number {
    return this.growth.positions;
  }

  learn(batch: readonly Experience[]): void {
    this.learner.learn(batch);
    const bytes = batch.reduce((sum, { records }) => sum + records.length, 0);
    this.growth.positions += bytes / recordBytes(this.game.board.coordinates.length);
    if (!this.audit) this.considerGrowth(batch);
    else if (this.positions >= this.audit.until) this.addTuples(this.audit.sums);
  }

  latest(room?: Int16Array): TupleModel {
    return this.learner.latest(room?.length === weightCount(this.layout) ? room : undefined);
  }

  averaged(): TupleModel {
    const { weights } = this.learner.averaged();
    for (let index = 0; index < weights.length; index++)
      weights[index] = GRAIN * nearest(Math.min(weights[index], 2 ** 15 - GRAIN) / GRAIN);
    return { layout: this.layout, weights, growth: { ...this.growth } };
  }

  state(): GrowingState {
    const { layout, growth, audit } = this;
    return {
      ...this.learner.state(),
      layout,
      growth: { ...growth },
      audit: audit && {
        candidates: audit.sums.candidates,
        sums: audit.sums.sums().slice(),
        until: audit.until,
      },
    };
  }

  private learnerFrom(state?: TupleLearnerState, model?: TupleModel): TupleLearner {
    const { layout } = this;
    const weights = model?.layout === layout ? model.weights : new Int16Array(weightCount(layout));
    return watchedLearner(this.game.board, { layout, weights }, { ...this.options, state }, (job, errors) =>
      this.audit?.sums.gather((job + this.positions) % 2, errors),
    );
  }

  private fits(layout: TupleLayout): boolean {
    return weightCount(layout) <= this.options.maxWeights && fitsLimits(this.game.board, layout);
  }

  private considerGrowth(batch: readonly Experience[]): void {
    const { game, layout, growth } = this;
    const kind = nextKind(growth, this.options.learnsMargins);
    const [wanted, { maxWeights }] = [weightsAfter(kind, layout), this.options];
    // Stages that cannot fit must not hold up tuples that could.
    const needed = kind === 'stages' && wanted > maxWeights ? 0 : Math.min(wanted, maxWeights);
    if (!hasEarned(game.board, layout, growth, needed)) return;
    growth.times++;
    if (kind === 'tuples') return this.beginAudit();
    const stages = (kind === 'few' ? withFewStage : splitStages)(game, layout.stages, batch);
    if (stages && this.fits({ ...layout, stages })) this.growInto({ ...layout, stages });
  }

  private beginAudit(): void {
    const { game, layout, growth, options } = this;
    const room = Math.min(TUPLE_GROWTH.weights, options.maxWeights / weightCount(layout) - 1);
    // Only tiny tuples would fit, and they cost a search more than they tell it.
    if (room < TUPLE_GROWTH.leastRoom) return;
    const maxTable = Math.min(TUPLE_GROWTH.maxTable, room * setSize(layout));
    const random = new Random(deriveSeed(options.seed, AUDIT.seed, growth.times));
    const tuples = drawCandidates(game, layout.tuples, AUDIT.candidates, maxTable, random);
    const candidates = { tuples, byTurn: layout.byTurn };
    if (tuples.length > 0 && fitsLimits(game.board, candidates))
      this.audit = { sums: new Audit(game.board, candidates), until: growth.positions + AUDIT.positions };
  }

  private addTuples(audit: Audit): void {
    const { layout } = this;
    const mostWeights = (1 + TUPLE_GROWTH.weights) * weightCount(layout);
    const mostTuples = layout.tuples.length + Math.ceil(TUPLE_GROWTH.tuples * layout.tuples.length);
    let grown = layout;
    for (const tuple of rankCandidates(this.game.board, audit.candidates.tuples, audit.gains())) {
      const next = { ...grown, tuples: [...grown.tuples, tuple] };
      if (next.tuples.length <= mostTuples && weightCount(next) <= mostWeights && this.fits(next))
        grown = next;
    }
    this.audit = undefined;
    if (grown !== layout) this.growInto(grown);
  }

  private growInto(layout: TupleLayout): void {
    const state = carryOver(this.layout, layout, this.learner.state());
    this.layout = layout;
    this.learner = this.learnerFrom(state);
  }
}
