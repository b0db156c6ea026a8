// Starting and ending a program, which Windows does differently.
import { type ChildProcess, type ChildProcessWithoutNullStreams, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import spawn from 'cross-spawn';
import which from 'which';

const IS_WINDOWS = process.platform === 'win32';

/**
 * Outside Windows it gets a process group of its own: Ctrl-C then reaches only us, and what it starts ends
 * with it. On Windows, Node refuses a `.cmd` file, so cross-spawn hands that to cmd.exe with every argument quoted.
 */
export async function startProgram(program: string, rest: string[]): Promise<ChildProcessWithoutNullStreams> {
  // cmd.exe would start even for a program that is missing.
  if (IS_WINDOWS) await which(program);
  const child = spawn(program, rest, { detached: !IS_WINDOWS, windowsHide: true });
  await once(child, 'spawn');
  return child as ChildProcessWithoutNullStreams;
}

/** Ends it, and whatever it started. */
export function endProgram({ pid, exitCode }: ChildProcess): void {
  try {
    if (!IS_WINDOWS) process.kill(-Number(pid), 'SIGKILL');
    // Windows soon gives an ended program's id to another.
    else if (exitCode === null)
      spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
  } catch {
    // It has gone already.
  }
}
