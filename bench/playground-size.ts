import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { isDuel } from '@x/core';
import { GAMES } from '@x/games/internal';
import { build, type Rolldown } from 'vite';
import type { Row } from './row';

const LIMIT_KB = 40;
const PROJECT = fileURLToPath(new URL('node_modules/.playground-size', import.meta.url));
const camel = (name: string): string => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

/** What a worker imports its game from, and how it makes it. The limit is for a duel that infers nothing. */
const WORKERS = [
  ...Object.keys(GAMES)
    .filter((name) => isDuel(GAMES[name].create({})))
    .map((name) => ({ what: name, entry: name, maker: camel(name), forDuel: true, hasLimit: true })),
  { what: "a user's game", entry: 'user-game', maker: 'defineReadGame', forDuel: true, hasLimit: true },
  {
    what: "a user's game with dice",
    entry: 'user-game',
    maker: 'defineReadGame',
    forDuel: false,
    hasLimit: false,
  },
  {
    what: "a user's game and the inference of its board",
    entry: 'user-game',
    maker: 'defineGame',
    forDuel: true,
    hasLimit: false,
  },
];
const PAGE = `import { workerAgent } from '@x/lab/play';
  self.opponent = workerAgent(() => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }));`;

type Chunk = Rolldown.OutputChunk;

/** Vite's production build of the page and its worker. Only the format `es` splits a worker's code. */
async function bundle(format: 'es' | 'iife'): Promise<Chunk[]> {
  const chunks: Chunk[] = [];
  const collect: Rolldown.Plugin = {
    name: 'collect',
    generateBundle: (_, files) =>
      void chunks.push(...Object.values(files).filter((file) => file.type === 'chunk')),
  };
  await build({
    root: PROJECT,
    configFile: false,
    logLevel: 'error',
    plugins: [collect],
    worker: { format, plugins: () => [collect] },
    build: { write: false, rolldownOptions: { input: join(PROJECT, 'page.js') } },
  });
  return chunks;
}

/** Of both entries, the chunk loaded on demand and all that they import, each compressed by itself. */
function kilobytes(all: Chunk[], onDemand?: Chunk): number {
  const loaded = new Set(all.filter((chunk) => chunk.isEntry || chunk === onDemand));
  for (const { imports } of loaded)
    all.filter(({ fileName }) => imports.includes(fileName)).forEach((chunk) => loaded.add(chunk));
  return [...loaded].reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0) / 1000;
}

/** All the code that a user's page and worker fetch, for each game and each method. */
export async function* playSize(): AsyncGenerator<Row> {
  mkdirSync(PROJECT, { recursive: true });
  writeFileSync(join(PROJECT, 'page.js'), PAGE);
  for (const { what, entry, maker, forDuel, hasLimit } of WORKERS) {
    writeFileSync(
      join(PROJECT, 'worker.js'),
      `import { serveAgent } from '@x/lab/play';
      import { ${maker} } from '@x/games/${entry}';
      serveAgent(${maker}(self.rules), new URL('agent.json', location.href));`,
    );
    const [split, whole] = [await bundle('es'), await bundle('iife')];
    const sizes = split
      .filter((chunk) => chunk.isDynamicEntry && chunk.name.startsWith('general-') !== forDuel)
      .map((loader) => kilobytes(split, loader));
    const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
    yield {
      what: `@x/lab/play with ${what}, gzipped`,
      measured: `${least.toFixed(1)} to ${most.toFixed(1)} kB by method, or ${kilobytes(whole).toFixed(1)} with all methods in one file`,
      ...(hasLimit && { target: `${LIMIT_KB} kB`, met: sizes.length > 0 && most < LIMIT_KB }),
    };
  }
}
