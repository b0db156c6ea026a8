import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { circlesIn, folderImported, importsOf, sourcesOf } from './imports';
import { root } from './program';
import { manifestOf, PACKAGE_FOLDERS } from './projects';

const MOST_LINES = 4000;

const FOLDERS = [...PACKAGE_FOLDERS, 'apps/web/parts/kit', 'apps/web/parts/backstage'];

const imports = FOLDERS.flatMap(sourcesOf).flatMap((file) =>
  importsOf(file).flatMap((path) => {
    const folder = folderImported(file, path);
    return folder ? [[posix.dirname(file), folder]] : [];
  }),
);

test('no folders import each other in a circle', () => {
  expect(circlesIn(imports)).toEqual([]);
});

test.each([
  ['between packages', 'packages/core/src', 'packages/games/src/othello'],
  ['through other folders', 'packages/methods/src/method', 'packages/methods/src/catalogue'],
  ['between a folder and its subfolder', 'packages/workbench/src/games', 'packages/workbench/src'],
])('a circle %s would be found', (_, from, to) => {
  expect(circlesIn([...imports, [from, to]]).length).toBeGreaterThan(circlesIn(imports).length);
});

test('an import of a type counts', () => {
  expect(importsOf('packages/games/src/othello/entry.ts')).toContain('../entry');
});

// The games are a folder each, and add up to more.
test.each(FOLDERS.filter((folder) => !folder.endsWith('games')))(
  `%s has at most ${MOST_LINES} lines of source`,
  (folder) => {
    const text = sourcesOf(folder).map((file) => readFileSync(join(root, file), 'utf8'));
    expect(text.join('').split('\n').length - 1).toBeLessThanOrEqual(MOST_LINES);
  },
);

test.each(PACKAGE_FOLDERS.filter((folder) => folder.startsWith('packages')))(
  '%s depends on just the packages that it imports',
  (folder) => {
    const { name, dependencies = {} } = manifestOf(folder);
    const imported = sourcesOf(folder)
      .flatMap(importsOf)
      .flatMap((path) => /^(@[\w-]+\/)?\w[\w.-]*(?=\/|$)/.exec(path)?.[0] ?? [])
      .filter((other) => other !== name);
    expect(Object.keys(dependencies).sort()).toEqual([...new Set(imported)].sort());
  },
);
