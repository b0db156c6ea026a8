import { examplePath } from '../learning';
import type { Benchmark } from '../row';
import { evolutionStage, inBothForms, inOthello } from './players';
import { rankings } from './ranking';
import { transferPays } from './transfer';

const FLOORS = { neat: 0.65, hyperneat: 0.65, cppn: 0.5, 'mlp-de': 0.65 };

const forEachMethod = (
  name: string,
  run: (method: string, floor: number) => ReturnType<Benchmark>,
): Record<string, Benchmark> =>
  Object.fromEntries(
    Object.entries(FLOORS).map(([method, floor]) => [
      `evolution-${name}-${method}`,
      () => run(method, floor),
    ]),
  );

/** `mlp-de` begins with back-propagation, so it needs longer to reach evolution. */
const secondsFor = (method: string): number => (method === 'mlp-de' ? 24 : 8);

export const EVOLUTION: Record<string, Benchmark> = {
  ...forEachMethod('othello', inOthello),
  ...forEachMethod('dice', (method) =>
    inBothForms('dice-overflow', method, ['search:depth=2', 400], secondsFor(method)),
  ),
  ...forEachMethod('hex', (method) =>
    inBothForms(examplePath('hex'), method, ['mcts:nodes=100', 100], secondsFor(method)),
  ),
  'evolution-gomoku-cppn': () => inBothForms('gomoku:size=9', 'cppn', ['greedy', 400], 8),
  'evolution-ranking': rankings,
  'evolution-stage-othello': () => evolutionStage('othello', 120),
  'evolution-stage-dice': () => evolutionStage('dice-overflow', 24),
  'evolution-transfer': transferPays,
};
