// Agents of the default method, each trained once for all the rows that need it.
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { usageOf } from './program';
import { rounded, type Row } from './row';

/** No setting was chosen on these. */
export const UNTUNED_SEEDS = [301, 302, 303];
const MOST_MEMORY_MB = 600;

function scratchFolder(): string {
  const scratch = mkdtempSync(join(tmpdir(), 'evoplay-'));
  process.on('exit', () => rmSync(scratch, { recursive: true }));
  return scratch;
}

let folder = process.env.EVOPLAY_BENCH_AGENTS;

interface Training {
  game: string;
  seconds: number;
  seed?: number;
  flags?: string[];
  /** Another release's command. */
  program?: string;
}

/** Reports the agent's size and its training's memory, and returns the agent's path. */
export function* agentOf(training: Training): Generator<Row, string> {
  const { game, seconds, seed = UNTUNED_SEEDS[0], flags = [], program } = training;
  const how = [`for ${seconds} s with seed ${seed}`, ...flags, ...(program ? ['by 0.1.0'] : [])].join(' ');
  const out = join((folder ??= scratchFolder()), `${basename(game)} ${how}`.replace(/\W+/g, '-'));
  const [path, usagePath] = [join(out, 'agent.json'), join(out, 'usage.json')];
  if (!existsSync(usagePath)) {
    const budget = ['--seconds', String(seconds), '--seed', String(seed), ...flags];
    rmSync(out, { recursive: true, force: true });
    const usage = usageOf(['train', game, ...budget, '--no-tests', '--out', out], program);
    writeFileSync(usagePath, JSON.stringify(usage));
  }
  const { megabytes } = JSON.parse(readFileSync(usagePath, 'utf8'));
  const [{ size }, mostFileMb] = [statSync(path), seconds <= 60 ? 1 : 5];
  yield {
    what: `Trained ${how}`,
    measured: `a file of ${rounded(size / 1000)} kB, in ${megabytes} MB of memory`,
    ...(!program && {
      target: `under ${mostFileMb} MB and ${MOST_MEMORY_MB} MB`,
      met: size < 1e6 * mostFileMb && megabytes < MOST_MEMORY_MB,
    }),
  };
  return path;
}
