import { costOf } from './program';
import type { Row } from './row';

const FLAT = 1.15;
const LIMIT_MB = 300;

/** `feature-td` grows with its budget, so `agentOf` weighs every run of it instead. */
export function* memory(): Generator<Row> {
  // Both runs must reach differential evolution, which needs the most.
  const args = ['dice-overflow', '--method', 'mlp-de', '--set', 'backpropSteps=20'];
  const [short, long] = ['6', '60'].map(
    (seconds) => costOf(() => ['train', ...args, '--seconds', seconds]).megabytes,
  );
  yield {
    what: 'mlp-de on Dice Overflow',
    measured: `${short} MB in 6 s, ${long} MB in 60 s`,
    target: `under ${LIMIT_MB} MB, and within 15%`,
    met: Math.max(short, long) < LIMIT_MB && long < FLAT * short,
  };
}
