// Shared by the tests and the benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium } from 'playwright-core';

const PROGRAM = fileURLToPath(new URL('../../../cli/dist/main.js', import.meta.url));

export const findProgram = (name: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

export const chromiumPath = findProgram('chromium');

/** The same engine without the browser's own windows, which cost as much as the page. */
export const lightChromiumPath = findProgram('chromium-headless-shell') ?? chromiumPath;

export const launchChromium = (executablePath = chromiumPath): Promise<Browser> =>
  chromium.launch({
    executablePath,
    args: ['--disable-gpu'],
    // Users' browsers limit how often a page may change its address.
    ignoreDefaultArgs: ['--disable-ipc-flooding-protection'],
  });

/** `evoplay web`, on a free port. */
export async function startServer(...words: string[]): Promise<{ url: string; stop(): Promise<unknown> }> {
  const server = spawn(process.execPath, [PROGRAM, 'web', ...words, '--port', '0', '--json'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(server, 'exit');
  const [line] = await Promise.race([once(server.stdout, 'data'), exit]);
  if (server.exitCode !== null) throw new Error('evoplay web did not start');
  return { url: JSON.parse(String(line)).url, stop: () => (server.kill(), exit) };
}
