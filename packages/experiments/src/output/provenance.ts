import { identity } from '@x/core';
import type { Section } from '@x/reports/internal';
import { VERSION } from '@x/workbench/internal/node';
import type { Evidence } from '../evidence/evidence';
import { amountText, testBudgetOf, unitText } from '../evidence/spending';
import { settingText } from '../evidence/yardsticks';
import { type ArmPlan, drawsGames, type PlannedExperiment } from '../planning/arm-plan';
import { trialSeedOf } from '../trials/entry';
import type { Findings } from '../trials/schedule';

const SEEDS_SHOWN = 20;

export function commandOf({ source, seed }: PlannedExperiment): string {
  if (!source) return `run({ experiment, seed: ${seed} })`;
  if ('path' in source) return `evoplay run ${source.asTyped} --seed ${seed}`;
  return `evoplay reproduce ${source.study} --seed ${seed}${source.quick ? ' --quick' : ''}`;
}

const settingTexts = (settings: object = {}): string[] =>
  Object.entries(settings).flatMap(([key, value]) => (value === undefined ? [] : settingText(key, value)));

function startsOf({ openings, openingPlies, testGames, seats }: ArmPlan): string {
  if (openings)
    return `${Math.min(openings.length, Math.ceil(testGames / seats))} of ${openings.length} listed openings`;
  if (openingPlies === undefined) return 'random openings';
  return openingPlies > 0 ? `openings of ${openingPlies} random plies` : 'from the start';
}

function testsOf(arm: ArmPlan): string {
  const { kind, testGames, noise } = arm;
  if (kind === 'optimizer') return `${testGames} fresh evaluations`;
  if (!drawsGames(arm)) return 'every start';
  const settings = settingTexts({ ...testBudgetOf(arm), noise: noise || undefined });
  return [`${testGames} games`, startsOf(arm), ...settings].join(', ');
}

export function spendingSection(plan: readonly ArmPlan[], { spent, cpu }: Evidence): Section {
  const byName = new Map(plan.map((arm) => [arm.name, arm]));
  const share = `The trials and their tests ran for ${amountText(cpu.threadSeconds)} seconds on their threads, whose processes got ${amountText(cpu.cpuSeconds)} seconds of CPU.`;
  return {
    title: 'What each arm spent',
    text: `Means over the seeds. Seconds count set-up and steps, and leave out tests.${cpu.threadSeconds > 0 ? ` ${share}` : ''}`,
    table: [
      ['Arm', 'Budget', 'Most by a seed', 'Steps', 'Games or evaluations', 'Seconds', 'Of them set-up'],
      ...spent.map(({ arm, unit, budget, most, steps, games, seconds, setUpSeconds }) => [
        arm,
        `${budget} ${unitText(byName.get(arm) as ArmPlan, unit)}`,
        ...[most, steps, games].map(amountText),
        ...[seconds, setUpSeconds].map((time) => time.toFixed(3)),
      ]),
    ],
  };
}

export function provenance(run: PlannedExperiment, { trials }: Findings): Section {
  const { plan, seed, earlier = [] } = run;
  const versions = `evoplay ${VERSION} and Node ${process.versions.node} on ${process.platform} ${process.arch}`;
  const count = Math.max(...plan.map(({ seeds }) => seeds));
  const seeds = identity(Math.min(count, SEEDS_SHOWN)).map((trial) => trialSeedOf(seed, trial));
  const sizes = earlier.map(({ arms, trials: all }) => `${all} trials of ${arms} arm${arms > 1 ? 's' : ''}`);
  const sentences = [
    `${commandOf(run)}, with ${versions}.`,
    `The trials' own seeds are ${seeds.join(', ')}${count > SEEDS_SHOWN ? ', and the rest in results.csv' : ''}.`,
    ...(sizes.length > 0
      ? [
          `It was extended after ${sizes.join(', and after ')}. The p values do not allow for looking at results and then adding seeds.`,
        ]
      : []),
  ];
  return {
    title: 'How this was made',
    text: sentences.join(' '),
    table: [
      ['Arm', 'Game', 'Method', 'Settings in force', 'Seeds', 'Tests'],
      ...plan.map((arm, index) => [
        arm.name,
        arm.labels.game,
        arm.labels.method + (arm.labels.from === undefined ? '' : `, from ${arm.labels.from}`),
        settingTexts({ ...arm.settings, ...trials[index][0].settings }).join(', '),
        arm.seeds,
        testsOf(arm),
      ]),
    ],
  };
}
