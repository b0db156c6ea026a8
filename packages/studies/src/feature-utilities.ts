import { meanOfRuns, type TestedRun } from '@x/arena';
import { deriveSeed } from '@x/core';
import { type Claim, type OwnMethod, type Results, type Study } from '@x/experiments/internal/node';
import { FeatureTables, type LastBoardsRule, selfPlayRewards, type TableEntries } from '@x/feature-td';
import { featuresOf } from '@x/feature-td/internal';
import { searchAgent } from '@x/minimax';
import { type Figure, percent, type Section } from '@x/reports/internal';
import { gain } from './claims';

const SIZES = {
  full: { seeds: 6, testGames: 200, checkpoints: [0, 10, 30, 100, 300, 1000] },
  quick: { seeds: 3, testGames: 40, checkpoints: [0, 10, 40] },
};
const GAMES = ['tic-tac-toe', 'othello', 'pawns'];
const OPPONENT = 'search:depth=1,errs=0.25';
const SKILLS = [0.1, 0.2, 0.3, 0.4];

interface Settings extends LastBoardsRule {
  features: 'general' | 'board';
  depth: number;
}

const BASE = {
  features: 'general',
  depth: 1,
  lastBoards: 16,
  weighting: 'linear',
  exploration: 0.1,
} satisfies Settings;
/** Each sweep changes one setting of the base arm. */
const SWEEPS = {
  features: { title: 'Features against whole boards', values: ['general', 'board'] },
  depth: { title: 'Depth of the search in self-play', values: [1, 2, 3] },
  lastBoards: { title: 'How many last boards are updated', values: [1, 4, 16, 64] },
  weighting: { title: 'Recency weights', values: ['linear', 'flat', 'exponential'] },
};

/**
 * As in the paper, the tables change after every game, where `feature-td` plays many at once. Tests are
 * at one ply whatever the training depth, so that they measure the tables and not the search.
 */
const learnAfterEveryGame: OwnMethod = ({ game, seed, settings: given, state }) => {
  const settings = given as unknown as Settings;
  const evaluator = new FeatureTables(
    featuresOf(game, settings.features),
    0,
    state as TableEntries | undefined,
  );
  const search = searchAgent(game, { evaluator, depth: settings.depth });
  return {
    step(number) {
      for (const { values, amount } of selfPlayRewards(
        game,
        evaluator,
        search,
        settings,
        deriveSeed(seed, number),
      ))
        evaluator.reward(values, amount);
      return 1;
    },
    agent: () => searchAgent(game, { evaluator, depth: 1 }),
    state: () => evaluator.entries(),
  };
};

type Swept = keyof typeof SWEEPS;

const armOf = (game: string, key: Swept = 'depth', value: string | number = BASE[key]): string =>
  `${value === BASE[key] ? 'base' : `${key}=${value}`} game=${game}`;

function claimsFor(game: string, { tests, rows }: Results): Claim[] {
  const base = tests(armOf(game));
  const compare = (claim: string, paper: string, worse: TestedRun[]): Claim => {
    const { text, isClear } = gain(base, worse);
    return {
      claim: `${claim} (${game})`,
      paper,
      measured: `${percent(meanOfRuns(base).score)} against ${percent(meanOfRuns(worse).score)}: ${text}`,
      holds: isClear,
    };
  };
  const untrained = rows.filter(({ arm, checkpoint }) => arm === armOf(game) && checkpoint === 0);
  return [
    compare(
      'Self-play improves the tables',
      'expected',
      untrained.map(({ score }) => ({ score })),
    ),
    compare(
      'Features learn more than whole boards',
      'expected where boards rarely repeat',
      tests(armOf(game, 'features', 'board')),
    ),
    compare(
      'Weighting recent boards beats equal weights',
      'proposed',
      tests(armOf(game, 'weighting', 'flat')),
    ),
  ];
}

const sweepSections = ({ curve }: Results): Section[] =>
  Object.entries(SWEEPS).map(([key, { title, values }]) => ({
    title,
    figures: GAMES.map((game): Figure => ({
      kind: 'curves',
      caption: game,
      xLabel: 'Training games (1 is untrained)',
      points: values.flatMap((value) =>
        curve(armOf(game, key as Swept, value)).map((point) => ({
          ...point,
          x: point.x || 1,
          series: `${key}=${value}`,
        })),
      ),
    })),
  }));

function gamesNeeded({ curve }: Results): Section {
  const rows = GAMES.flatMap((game) =>
    SWEEPS.features.values.map((features) => {
      const points = curve(armOf(game, 'features', features));
      return [
        game,
        features,
        ...SKILLS.map((skill) => points.find(({ score }) => score >= skill)?.x ?? 'not reached'),
      ];
    }),
  );
  return {
    title: 'Games needed to reach a score',
    table: [['Game', 'Features', ...SKILLS.map(percent)], ...rows],
  };
}

export const featureUtilities: Study = ({ quick }) => {
  const size = quick ? SIZES.quick : SIZES.full;
  const changed = Object.entries(SWEEPS).flatMap(([key, { values }]) =>
    values
      .filter((value) => value !== BASE[key as Swept])
      .map((value) => ({ name: `${key}=${value}`, settings: { [key]: value } })),
  );
  const text =
    `The paper is a proposal and reports no results, so the claims are its expectations. Every score is at one ply against ${OPPONENT}, the hand-written evaluator ` +
    `with a quarter of its moves random: ${size.testGames} games for each of ${size.seeds} seeds, with 95% bands over the seeds.`;
  return {
    title: 'Minimax over learned feature tables',
    ...size,
    grid: { game: GAMES },
    method: learnAfterEveryGame,
    settings: BASE,
    budget: { games: Math.max(...size.checkpoints) },
    opponents: [OPPONENT],
    arms: [{ name: 'base' }, ...changed],
    conclude: (results) => ({
      claims: GAMES.flatMap((game) => claimsFor(game, results)),
      sections: [{ title: 'Method', text }, gamesNeeded(results), ...sweepSections(results)],
    }),
  };
};
