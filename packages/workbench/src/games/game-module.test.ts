import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../../tests/program';
import { loadGameModule } from './game-module';

/** Writes a project, and loads one of its modules. */
async function load(spec, files) {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return (await loadGameModule(join(folder, spec))).source.rules;
}

/** A boardgame.io game that starts with `left` stones. */
const heap = (left, name = 'heap', take = '({ G }) => void G.left--') => `{
  name: '${name}',
  setup: () => ({ left: ${left} }),
  moves: { take: ${take} },
  endIf: (given) => (given.G ?? given).left <= 0,
  ai: { enumerate: () => [{ move: 'take' }] },
}`;

const stones = (rules) => rules.start().G.left;

test('a game is the export that is named, or the default, or the only one', async () => {
  const two = `export const A = ${heap(1, 'a')}, B = ${heap(1, 'b')};`;
  expect((await load('g.js#B', { 'g.js': two })).name).toBe('b');
  expect((await load('g.js', { 'g.js': `${two} export default A;` })).name).toBe('a');
  const among = `export const phase = { moves: {}, endIf() {} }, A = ${heap(1, 'a')}, Same = A; export default () => {};`;
  expect((await load('g.js', { 'g.js': among })).name).toBe('a');
  expect((await load('g.cjs', { 'g.cjs': `exports.A = ${heap(1, 'a')};` })).name).toBe('a');
  await expect(load('g.js', { 'g.js': two })).rejects.toThrow(
    /several games, A, B: name one, as in .*g\.js#A/,
  );
  await expect(load('g.js#b', { 'g.js': two })).rejects.toThrow('Did you mean "B"?');
  await expect(load('g.js', { 'g.js': 'export const size = 3;' })).rejects.toThrow('It exports size');
});

test('weights beside a boardgame.io game reach its evaluate', async () => {
  const source = `export default ${heap(4)}; export const weights = { stone: 2 }, evaluate = (G, w) => G.left * w.stone;`;
  const rules = await load('g.js', { 'g.js': source });
  expect(rules.evaluate(rules.start(), rules.weights)).toBe(8);
});

test('the signature is that of the installed boardgame.io, unless the rules show otherwise', async () => {
  const installed = (version) => ({ 'node_modules/boardgame.io/package.json': JSON.stringify({ version }) });
  for (const [take, version] of [
    ['(state) => void state.left--', '0.49.11'],
    ['(context) => void context.G.left--', '0.50.2'],
    ['(G, ctx) => void G.left--', '0.50.2'],
    ['({ G }) => void G.left--', '0.49.11'],
  ]) {
    const rules = await load('g.js', {
      'g.js': `export default ${heap(3, 'heap', take)}`,
      ...installed(version),
    });
    expect(rules.play(rules.start(), { move: 'take', args: [] }).G).toEqual({ left: 2 });
  }
});

test.each(['tsconfig.json', 'tsconfig.app.json'])(
  'TypeScript loads with components, styles, pictures and the paths of %s, without React',
  async (config) => {
    const rules = await load('src/game.ts', {
      'tsconfig.json': '{ "references": [{ "path": "./tsconfig.app.json" }] }',
      [config]:
        '{ /* comment */ "compilerOptions": { "jsx": "react-jsx", "paths": { "@/*": ["./src/*"] } } }',
      'src/game.ts': `import { Game } from 'boardgame.io';
        import { Size } from '@/ui';
        import extra from './extra.json';
        import { ONE } from './one.js';
        export const Heap: Game = ${heap('Size.Large + extra.stones + ONE + Number(import.meta.env.MORE ?? 0)')};`,
      'src/extra.json': '{ "stones": 10 }',
      'src/one.ts': 'export const ONE: number = 1;',
      'src/ui/index.ts': "export * from './Settings'; export * from './Board';",
      'src/ui/Board.tsx': 'const width = window.innerWidth; export const Board = () => <p>{width}</p>;',
      'src/ui/Settings.tsx': `import { useState } from 'react';
        import 'normalize.css';
        import styles from './Settings.module.scss';
        import stone, { ReactComponent } from './stone.svg?url';
        export enum Size { Small = 3, Large = 5 }
        export const Settings = () => <img className={styles.a} src={useState(stone) ?? ReactComponent} />;`,
    });
    expect(stones(rules)).toBe(16);
  },
);

test('each file knows its own place, and a CommonJS package runs as Node runs it', async () => {
  const rules = await load('game.ts', {
    'game.ts': `import { size } from './data/size'; import sloppy from 'sloppy'; import compiled from 'compiled'; export default ${heap('size + sloppy + compiled.stones')}`,
    'data/size.js': `import { readFileSync } from 'fs';
      export const size = Number(readFileSync(new URL('size.txt', import.meta.url)));`,
    'data/size.txt': '7',
    'node_modules/compiled/index.js': 'exports.__esModule = true; exports.stones = 10;',
    'node_modules/sloppy/index.js': 'with ({ stones: 2 }) module.exports = stones;',
  });
  expect(stones(rules)).toBe(19);
});

test.each([
  ['\n\nexport const size = ;', /size\.ts:3: Unexpected ";"/],
  ['\nexport const size: number = window.innerWidth;', /size\.ts:2: window is not defined/],
  [
    "\n\n\nimport { max } from 'absent';\nexport const size = max(1);",
    /size\.ts:4: cannot find "absent"; is it installed/,
  ],
  ["import './absent';\nexport const size = 1;", /size\.ts:1: cannot find "\.\/absent"/],
  ['export const other = 1;', /game\.js:1: No matching export/],
])('what cannot load is named by file and line: %#', async (source, message) => {
  const files = {
    'game.js': `import { size } from './size'; export default ${heap('size')}`,
    'size.ts': source,
  };
  await expect(load('game.js', files)).rejects.toThrow(message);
});
