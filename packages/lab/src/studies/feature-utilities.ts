import { deriveSeed, identity } from '@x/core';
import { type Figure, percent, type Section } from '../report/section';
import { type Arm, learningCurveJob } from './feature-utilities-job';
import { type Claim, type Findings, gain, meanScore, type Study, type StudyContext } from './study';

const SIZES = {
  full: { seeds: 6, testGames: 200, checkpoints: [0, 10, 30, 100, 300, 1000] },
  quick: { seeds: 3, testGames: 40, checkpoints: [0, 10, 40] },
};
const GAMES = ['tic-tac-toe', 'othello', 'pawns'];
const OPPONENT = 'search:depth=1,errs=0.25';
const SKILLS = [0.1, 0.2, 0.3, 0.4];

const BASE: Omit<Arm, 'game'> = {
  features: 'general',
  depth: 1,
  lastBoards: 16,
  weighting: 'linear',
  exploration: 0.1,
};
/** Each sweep changes one setting of the base arm. */
const SWEEPS = {
  features: { title: 'Features against whole boards', values: ['general', 'board'] },
  depth: { title: 'Depth of the search in self-play', values: [1, 2, 3] },
  lastBoards: { title: 'How many last boards are updated', values: [1, 4, 16, 64] },
  weighting: { title: 'Recency weights', values: ['linear', 'flat', 'exponential'] },
};

/** `[seed][checkpoint]` for the base arm of a game, with some settings changed. */
type Curves = (game: string, change?: object) => number[][];

const keyOf = (game: string, change: object = {}): string => JSON.stringify({ game, ...BASE, ...change });
const finals = (curves: number[][]): number[] => curves.map((curve) => curve[curve.length - 1]);

function claimsFor(game: string, curves: Curves): Claim[] {
  const base = finals(curves(game));
  const compare = (claim: string, paper: string, better: number[], worse: number[]): Claim => {
    const { text, isClear } = gain(better, worse);
    return {
      claim: `${claim} (${game})`,
      paper,
      measured: `${percent(meanScore(better).score)} against ${percent(meanScore(worse).score)}: ${text}`,
      holds: isClear,
    };
  };
  return [
    compare(
      'Self-play improves the tables',
      'expected',
      base,
      curves(game).map((curve) => curve[0]),
    ),
    compare(
      'Features learn more than whole boards',
      'expected where boards rarely repeat',
      base,
      finals(curves(game, { features: 'board' })),
    ),
    compare(
      'Weighting recent boards beats equal weights',
      'proposed',
      base,
      finals(curves(game, { weighting: 'flat' })),
    ),
  ];
}

function sweepSections(curves: Curves, checkpoints: number[]): Section[] {
  return Object.entries(SWEEPS).map(([key, { title, values }]) => ({
    title,
    figures: GAMES.map((game): Figure => ({
      kind: 'curves',
      caption: game,
      xLabel: 'Training games (1 is untrained)',
      points: values.flatMap((value) =>
        checkpoints.map((games, at) => ({
          x: games || 1,
          series: `${key}=${value}`,
          ...meanScore(curves(game, { [key]: value }).map((curve) => curve[at])),
        })),
      ),
    })),
  }));
}

function gamesNeeded(curves: Curves, checkpoints: number[]): Section {
  const rows = GAMES.flatMap((game) =>
    SWEEPS.features.values.map((features) => {
      const means = checkpoints.map(
        (_, at) => meanScore(curves(game, { features }).map((curve) => curve[at])).score,
      );
      return [
        game,
        features,
        ...SKILLS.map((skill) => checkpoints[means.findIndex((mean) => mean >= skill)] ?? 'not reached'),
      ];
    }),
  );
  return {
    title: 'Games needed to reach a score',
    table: [['Game', 'Features', ...SKILLS.map(percent)], ...rows],
  };
}

async function run({ runner, seed, quick, advance }: StudyContext): Promise<Findings> {
  const { seeds, testGames, checkpoints } = quick ? SIZES.quick : SIZES.full;
  const changes = Object.entries(SWEEPS).flatMap(([key, { values }]) =>
    values.map((value) => ({ [key]: value })),
  );
  const keys = [...new Set(GAMES.flatMap((game) => changes.map((change) => keyOf(game, change))))];
  const results = new Map<string, number[][]>();
  for (const key of keys) {
    const arms = identity(seeds).map((index) => ({
      ...(JSON.parse(key) as Arm),
      seed: deriveSeed(seed, index),
    }));
    results.set(
      key,
      await runner.run(learningCurveJob, { checkpoints, testGames, opponent: OPPONENT }, arms),
    );
    advance(results.size / keys.length);
  }
  const curves: Curves = (game, change) => results.get(keyOf(game, change)) as number[][];
  const method =
    `The paper is a proposal and reports no results, so the claims are its expectations. Every score is at one ply against ${OPPONENT}, the hand-written evaluator ` +
    `with a quarter of its moves random: ${testGames} games for each of ${seeds} seeds, with 95% bands over the seeds. The base arm is ${Object.entries(
      BASE,
    )
      .map((pair) => pair.join('='))
      .join(', ')}.`;
  return {
    claims: GAMES.flatMap((game) => claimsFor(game, curves)),
    sections: [
      { title: 'Method', text: method },
      gamesNeeded(curves, checkpoints),
      ...sweepSections(curves, checkpoints),
    ],
    rows: [...results].flatMap(([key, runs]) =>
      runs.flatMap((curve, index) =>
        curve.map((score, at) => ({ ...JSON.parse(key), seed: index, games: checkpoints[at], score })),
      ),
    ),
  };
}

export const featureUtilitiesStudy: Study = { title: 'Minimax over learned feature tables', run };
