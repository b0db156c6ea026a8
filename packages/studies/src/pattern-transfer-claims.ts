import { compareSamples } from '@x/arena';
import type { Claim } from '@x/experiments/internal/node';
import { ARM, generationsText, type History, median, pText, type Size } from './pattern-transfer-arms';

const PAPER_GAIN = 0.15;
const EARLY = 10;

interface Finding {
  text: string;
  holds: boolean;
}

type Test = (arm: History[], control: History[]) => Finding;

const points = (share: number): string => `${share > 0 ? '+' : ''}${(100 * share).toFixed(1)}`;

/** Welch's t-test. It holds if the interval is clear of 0, and also reaches `size`. */
const scoreGain =
  (ofArm: (run: History) => number, ofControl: (run: History) => number = ofArm, size: number = 0): Test =>
  (arm, control) => {
    const { difference, interval, welch } = compareSamples(arm.map(ofArm), control.map(ofControl));
    return {
      text: `${points(difference)} points (${interval.map(points).join(' to ')}), ${pText(welch.p)}`,
      holds: interval[0] > 0 && interval[1] >= size,
    };
  };

/** By ranks, since a run that finds no perfect player within the limit has no count, and only comes last. */
const fewerGenerations =
  (count: (run: History) => number, limit: number): Test =>
  (arm, control) => {
    const [ours, theirs] = [arm, control].map((runs) =>
      runs.map(count).map((used) => (used > limit ? Infinity : used)),
    );
    const capped = (counts: number[]): number[] => counts.map((used) => Math.min(used, limit + 1));
    const { mannWhitney, cliffsDelta } = compareSamples(capped(ours), capped(theirs));
    return {
      text: `a median of ${generationsText(median(ours))} generations against ${generationsText(median(theirs))}, ${pText(mannWhitney.p)}`,
      holds: cliffsDelta < 0 && mannWhitney.p < 0.05,
    };
  };

const morePerfect =
  (limit: number): Test =>
  (arm, control) => {
    const [ours, theirs] = [arm, control].map((runs) => runs.map(({ total }) => Number(total <= limit)));
    const { mannWhitney, difference } = compareSamples(ours, theirs);
    const count = (solved: number[]): string => `${solved.filter(Boolean).length} of ${solved.length}`;
    return { text: `${count(ours)} against ${count(theirs)}`, holds: difference > 0 && mannWhitney.p < 0.05 };
  };

export function listClaims(runsOf: (arm: string) => History[], { generations, seeds }: Size): Claim[] {
  /** One source population may be a lucky one, so the verdict goes by the runs that each have their own. */
  function ofTransfer(claim: string, paper: string, test: Test): Claim {
    const [many, one] = [ARM.transfer, ARM.paper].map((arm) => test(runsOf(arm), runsOf(ARM.fresh)));
    return {
      claim,
      paper,
      measured: `${seeds} sources: ${many.text}. One source: ${one.text}`,
      holds: many.holds,
    };
  }
  function ofFutureWork(claim: string, arm: string, control: string): Claim {
    const { text, holds } = fewerGenerations((run) => run.solvedAfter, generations)(
      runsOf(arm),
      runsOf(control),
    );
    return { claim, paper: 'suggested as future work', measured: text, holds };
  }
  const source = runsOf(ARM.source).map(({ solvedAfter }) => solvedAfter);
  const last = (run: History): number => run.at(generations);
  const mean = (run: History): number => run.mean;
  return [
    {
      claim: 'NEAT finds a perfect player of the source game',
      paper: 'in 45 generations, in one run',
      measured: `${source.filter(Number.isFinite).length} of ${seeds} runs, in a median of ${generationsText(median(source))} generations`,
      holds: Number.isFinite(median(source)),
    },
    ofTransfer(
      'A transferred population starts better',
      'better',
      scoreGain((run) => run.at(1)),
    ),
    ofTransfer(
      `It is ahead after ${EARLY} generations`,
      'much faster at first',
      scoreGain((run) => run.at(EARLY)),
    ),
    ofTransfer('It is ahead on average over all generations', 'p < 1e-11', scoreGain(mean)),
    ofTransfer('That lead is as large as 15 points', 'about 15%', scoreGain(mean, mean, PAPER_GAIN)),
    ofTransfer(`It is still ahead after ${generations} generations`, '15%', scoreGain(last)),
    ofTransfer(
      `Fresh runs do not catch up in ${2 * generations} generations`,
      'the gap remains',
      scoreGain(last, (run) => run.at(2 * generations)),
    ),
    ofTransfer(
      "A perfect player takes fewer generations, the source's included",
      'much fewer',
      fewerGenerations((run) => run.total, generations),
    ),
    ofTransfer(
      `A perfect player is likelier within ${generations} generations in all`,
      'significantly likelier',
      morePerfect(generations),
    ),
    ofFutureWork('A wider set of activations finds a perfect player sooner', ARM.wideFresh, ARM.fresh),
    ofFutureWork(
      'A whole source population transfers better than its champion alone',
      ARM.transfer,
      ARM.champion,
    ),
    ofFutureWork(
      'A source of many species transfers better than one of a single species',
      ARM.transfer,
      ARM.narrow,
    ),
  ];
}
