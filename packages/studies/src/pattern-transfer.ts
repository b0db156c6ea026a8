import { identity } from '@x/core';
import { type AnyGame, formatSpec } from '@x/core/internal';
import { type Results, type Study } from '@x/experiments/internal/node';
import { type AgentFile, populationGalleries, readPopulation } from '@x/methods/internal';
import type { Estimate, Figure, Section } from '@x/reports/internal';
import { builtInGame } from '@x/workbench/internal';
import { describeScore, meanScore } from './claims';
import {
  ARM,
  fixedSourceArm,
  generationsText,
  historiesOf,
  type History,
  listArms,
  median,
  type Size,
  SIZES,
} from './pattern-transfer-arms';
import { listClaims } from './pattern-transfer-claims';

const CHANCE_POINTS = 40;
const Z = 1.96;

/** A share of few runs, with Wilson's 95% interval. */
function chanceOf(successes: number, runs: number): Estimate {
  const centre = (successes + (Z * Z) / 2) / (runs + Z * Z);
  const half = (Z * Math.sqrt((successes * (runs - successes)) / runs + (Z * Z) / 4)) / (runs + Z * Z);
  return { score: successes / runs, interval: [Math.max(0, centre - half), Math.min(1, centre + half)] };
}

async function galleries({ outcome }: Results): Promise<Section> {
  const shown = {
    [ARM.first]: 'A random first population',
    [ARM.source]: 'The source population that is transferred',
    [ARM.paper]: 'The end of a transferred run',
    [ARM.fresh]: 'The end of a fresh run',
  };
  const figures: Figure[] = [];
  for (const [arm, title] of Object.entries(shown)) {
    const { agent, steps } = await outcome(arm, 0);
    const file = agent as AgentFile;
    const game = builtInGame(formatSpec(file.game)) as AnyGame;
    figures.push(
      ...populationGalleries(game, file, readPopulation(file).members, `${title}: generation ${steps}`),
    );
  }
  const text =
    'From the first seed of each arm, 100 patterns from the best at the top left to the worst. Brighter is higher. A perfect player is a plus, which for the target game must fade with distance.';
  return { title: 'The patterns', text, figures };
}

function listSections(
  results: Results,
  runsOf: (arm: string) => History[],
  { generations, sources, seeds }: Size,
): Section[] {
  const curves = (arms: string[], more: { caption?: string; isLinear?: boolean } = {}): Figure => ({
    kind: 'curves',
    xLabel: 'Generations of the target game',
    points: arms.flatMap((series) => results.curve(series).map((point) => ({ ...point, series }))),
    ...more,
  });
  const chances = (arms: string[]): Figure => ({
    kind: 'curves',
    xLabel: "Generations, the source's included",
    isLinear: true,
    points: arms.flatMap((series) => {
      const runs = runsOf(series);
      return identity(CHANCE_POINTS + 1).map((step) => {
        const x = (step * generations) / CHANCE_POINTS;
        return { x, series, ...chanceOf(runs.filter(({ total }) => total <= x).length, runs.length) };
      });
    }),
  });
  const table = (arms: string[]): Section['table'] => [
    [
      'Arm',
      'First generation',
      'Mean over the generations',
      `Perfect by ${generations}`,
      'Median generations',
      'With the source',
    ],
    ...arms.map((arm) => {
      const runs = runsOf(arm);
      return [
        arm,
        describeScore(meanScore(runs.map((run) => run.at(1)))),
        describeScore(meanScore(runs.map((run) => run.mean))),
        `${runs.filter((run) => run.solvedAfter <= generations).length} of ${runs.length}`,
        generationsText(median(runs.map((run) => run.solvedAfter))),
        generationsText(median(runs.map((run) => run.total))),
      ];
    }),
  ];
  const compared = (title: string, text: string, arms: string[]): Section => ({
    title,
    text,
    figures: [curves(arms)],
    table: table(arms),
  });
  const main = [ARM.fresh, ARM.transfer, ARM.paper];
  return [
    {
      title: 'Performance on the target game',
      text: `The best network's score, as the mean of ${seeds} runs with its 95% interval. A run ends at a perfect player, and keeps that score. "${ARM.paper}" is the paper's design; in "${ARM.transfer}" every run has a source population of its own. All arms share one set of NEAT settings.`,
      figures: [
        curves(main, { isLinear: true, caption: "On the paper's scale" }),
        curves(main, { caption: 'On a logarithmic scale' }),
      ],
      table: table(main),
    },
    {
      title: 'The chance of a perfect player',
      text: 'The share of runs that have found one, against all the generations that they have used, with 95% intervals.',
      figures: [chances(main)],
    },
    compared(
      'Source populations',
      'Each of these arms starts all its runs from one source population, so they show how much the luck of the source matters.',
      [ARM.fresh, ...identity(sources).map(fixedSourceArm)],
    ),
    compared(
      'The set of activations',
      'The paper uses Gaussian and sigmoid. The wide set adds tanh, sine, absolute value, ReLU and identity.',
      [ARM.fresh, ARM.wideFresh, ARM.wideTransfer, ARM.sigmoid, ARM.gaussian],
    ),
    compared(
      "The source population's diversity",
      'A whole population of ten species, one that was evolved as a single species, and the champion alone with its mutants. On the target game all aim for ten species.',
      [ARM.transfer, ARM.narrow, ARM.champion],
    ),
  ];
}

/** Bahçeci and Miikkulainen's experiment, over many source populations, with two arms from their future work. */
export const patternTransfer: Study = ({ quick }) => {
  const size = quick ? SIZES.quick : SIZES.full;
  return {
    title: 'Transfer of evolved pattern-based heuristics',
    method: 'cppn',
    settings: { population: size.population },
    seeds: size.seeds,
    arms: listArms(size),
    async conclude(results) {
      const runsOf = historiesOf(results, size);
      const sections = listSections(results, runsOf, size).toSpliced(2, 0, await galleries(results));
      return { claims: listClaims(runsOf, size), sections };
    },
  };
};
