import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Benchmark, Row } from '../row';

/** A checkout of FreeBoardGames.org, with the modules that its owners would write. Nothing is written into it. */
export interface Checkout {
  /** The path of an owner's module. */
  owner(name: string): string;
  lines(name: string): number;
  /** A scratch folder. */
  folder: string;
  games: string;
  require(id: string): ReturnType<NodeJS.Require>;
}

export const onCheckout = (run: (checkout: Checkout) => AsyncGenerator<Row>): Benchmark =>
  async function* (given?: string) {
    const web = resolve(given ?? '.', 'web');
    if (!existsSync(join(web, 'node_modules/boardgame.io'))) {
      yield {
        what: 'Skipped',
        measured: 'it needs the folder of FreeBoardGames.org, set up as docs/benchmarks.md says',
      };
      return;
    }
    const folder = mkdtempSync(join(tmpdir(), 'evoplay-'));
    const owner = (name: string): string => join(folder, `${name}.js`);
    try {
      cpSync(fileURLToPath(new URL('owners', import.meta.url)), folder, { recursive: true });
      symlinkSync(join(web, 'node_modules'), join(folder, 'node_modules'));
      writeFileSync(
        join(folder, 'tsconfig.json'),
        JSON.stringify({ compilerOptions: { baseUrl: join(web, 'src') } }),
      );
      yield* run({
        owner,
        lines: (name) => readFileSync(owner(name), 'utf8').trimEnd().split('\n').length,
        folder,
        games: join(web, 'src/games'),
        require: createRequire(join(web, 'package.json')),
      });
    } finally {
      rmSync(folder, { recursive: true });
    }
  };
