import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const examplePath = (name) => join(root, 'examples', 'games', `${name}.js`);
const PROGRAM = join(root, 'apps', 'cli', 'dist', 'main.js');

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'evoplay-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const evoplay = (args, options = {}) =>
  spawnSync(process.execPath, [PROGRAM, ...args], { encoding: 'utf8', maxBuffer: 2 ** 26, ...options });
export const startEvoplay = (args, options) => spawn(process.execPath, [PROGRAM, ...args], options);

/** Runs a command that must succeed, and parses each line that it prints. */
export function jsonOf(args, options) {
  const { status, stdout, stderr } = evoplay([...args, '--json'], options);
  if (status !== 0) throw new Error(`evoplay ${args.join(' ')} exited with ${status}: ${stderr}`);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
