import { mkdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { filesIn, whenChanged } from '../scripts/up-to-date.js';
import { temporaryFolder } from './program';

/** Longer than a tick of any file system's clock but FAT's. */
const TICK_MS = 25;

function builtProject() {
  const folder = temporaryFolder();
  const at = (name) => join(folder, 'packages', 'core', name);
  function write(name, text = 'one') {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), text);
  }
  function rebuilds(meanwhile = () => undefined) {
    let built = false;
    const files = { sources: [join(folder, 'packages')], outputs: () => filesIn(at('dist')) };
    whenChanged(join(folder, 'stamp'), files, () => {
      write('dist/index.js');
      meanwhile();
      built = true;
    });
    return built;
  }
  write('src/index.ts');
  expect([rebuilds(), rebuilds()]).toEqual([true, false]);
  return { at, write, rebuilds };
}

test.each([
  'assembly/rules.as.ts',
  'src/page.tsx',
  'src/table.json',
  'anywhere/else/weights.bin',
  'games.json',
])('a build is out of date when %s comes, changes or goes', (name) => {
  const { at, write, rebuilds } = builtProject();
  for (const change of [() => write(name), () => write(name, 'longer'), () => rmSync(at(name))]) {
    change();
    expect([rebuilds(), rebuilds()]).toEqual([true, false]);
  }
});

test('an edit is seen though it keeps the size and the date', async () => {
  const { at, write, rebuilds } = builtProject();
  const { atime, mtime } = statSync(at('src/index.ts'));
  await wait(TICK_MS);
  write('src/index.ts', 'two');
  utimesSync(at('src/index.ts'), atime, mtime);
  expect(rebuilds()).toBe(true);
});

test('so are an edit during a build, and a lost output, but not a test or a page of the manual', () => {
  const { at, write, rebuilds } = builtProject();
  rmSync(at('dist'), { recursive: true });
  expect([rebuilds(() => write('src/index.ts', 'longer')), rebuilds()]).toEqual([true, true]);
  write('src/index.test.ts');
  write('README.md');
  expect(rebuilds()).toBe(false);
});
