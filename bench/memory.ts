import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Row } from './row';

const PROGRAM = fileURLToPath(new URL('../apps/cli/dist/main.js', import.meta.url));
const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS/1024))';
const FLAT = 1.15;

/** The whole command's peak resident memory: training, threads, baselines and report. */
function peakMegabytes(args: string[]): number {
  const out = mkdtempSync(join(tmpdir(), 'evoplay-'));
  try {
    const output = execFileSync(
      process.execPath,
      ['--import', REPORT_PEAK, PROGRAM, 'train', ...args, '--workers', '2', '--out', out],
      { stdio: 'pipe' },
    );
    return Math.round(Number(output.toString().trim().split('\n').at(-1)));
  } finally {
    rmSync(out, { recursive: true });
  }
}

export function* memory(): Generator<Row> {
  const runs: [string, string[], number][] = [
    // Both runs must reach differential evolution, which needs the most.
    ['mlp-de on Dice Overflow', ['dice-overflow', '--method', 'mlp-de', '--set', 'backpropSteps=20'], 300],
    ['feature-td on Connect Four', ['connect-four'], 500],
  ];
  for (const [name, args, limit] of runs) {
    const [short, long] = ['6', '60'].map((seconds) => peakMegabytes([...args, '--seconds', seconds]));
    yield {
      what: name,
      measured: `${short} MB in 6 s, ${long} MB in 60 s`,
      target: `under ${limit} MB, and within 15%`,
      met: Math.max(short, long) < limit && long < FLAT * short,
    };
  }
}
