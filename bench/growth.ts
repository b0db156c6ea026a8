import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { costOf } from './program';
import type { Row } from './row';

const TIMES = 10;

const sweep =
  (seeds: number) =>
  (folder: string): string[] => {
    const file = join(folder, 'sweep.json');
    const arms = [{ method: 'feature-td', grid: { lambda: [0.4, 0.7] } }];
    writeFileSync(
      file,
      JSON.stringify({ game: 'othello', budget: { steps: 10 }, opponents: ['heuristic'], seeds, arms }),
    );
    return ['run', file];
  };

const training =
  (game: string, method: string, steps: number, ...settings: string[]) =>
  (population: number) =>
  (): string[] => [
    ...['train', game, '--method', method, '--steps', String(steps), '--no-tests'],
    ...[...settings, `population=${population}`].flatMap((setting) => ['--set', setting]),
  ];

/** Each has its usual size, and how many times the games that ten times that size plays. */
const CASES = [
  ['Seeds of a sweep', sweep, 5, TIMES],
  ['Population of neat', training('othello', 'neat', 8, 'form=paper'), 100, TIMES],
  ['Population of cppn', training('gomoku:size=9', 'cppn', 20, 'form=paper'), 100, TIMES],
  ['Population of ga', training('othello', 'ga', 8), 16, TIMES],
  [
    'Population of mlp-de',
    training('dice-overflow', 'mlp-de', 1, 'backpropSteps=0', 'evolves=weights'),
    8,
    (160 * 159) / (16 * 15),
  ],
] as const;

export function* growth(): Generator<Row> {
  for (const [name, command, size, work] of CASES) {
    const [usual, large] = [size, TIMES * size].map((amount) => costOf(command(amount)));
    const [time, memory] = [large.cpuSeconds / usual.cpuSeconds, large.megabytes / usual.megabytes];
    yield {
      what: `${name}, ${size} to ${TIMES * size}`,
      measured: `${time.toFixed(1)} times the CPU time (${usual.cpuSeconds.toFixed(1)} to ${large.cpuSeconds.toFixed(1)} s), ${memory.toFixed(1)} times the memory (${usual.megabytes} to ${large.megabytes} MB)`,
      target: `at most ${Math.round(work)} and ${TIMES} times`,
      met: time <= work && memory <= TIMES,
    };
  }
}
