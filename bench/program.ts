import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROGRAM = fileURLToPath(new URL('../apps/cli/dist/main.js', import.meta.url));
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

interface Cost {
  megabytes: number;
  cpuSeconds: number;
}

/** What a whole command takes on two threads, report included. */
export function usageOf(args: string[], program: string = PROGRAM): Cost {
  const output = execFileSync(
    process.execPath,
    ['--import', REPORT_USAGE, program, ...args, '--workers', '2'],
    {
      stdio: 'pipe',
    },
  );
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(String(output).trim().split('\n').at(-1) ?? '');
  return { megabytes: Math.round(maxRSS / 1024), cpuSeconds: (userCPUTime + systemCPUTime) / 1e6 };
}

/** The same for a run that is thrown away. `argsIn` may put files in a scratch folder. */
export function costOf(argsIn: (folder: string) => string[]): Cost {
  const folder = mkdtempSync(join(tmpdir(), 'evoplay-'));
  try {
    return usageOf([...argsIn(folder), '--out', join(folder, 'run')]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
