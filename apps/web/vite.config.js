import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { defineConfig } from 'vite';

const SERVICE_WORKER = 'service-worker';

const PAGES = ['games', 'play', 'train', 'transfer', 'agents', 'agent'];

/** Pages live after the `#`. Someone who types `/agents` is sent there, by a file that any static host can serve. */
const shortcuts = {
  name: 'shortcuts',
  generateBundle() {
    for (const page of PAGES) {
      const script = `location.replace(location.pathname.replace(/${page}\\/?(index\\.html)?$/, '#/${page}') + location.search)`;
      const source = `<!doctype html><title>evoplay</title><link rel="icon" href="data:,"><script>${script}</script>\n`;
      this.emitFile({ type: 'asset', fileName: `${page}/index.html`, source });
    }
  },
};

/** Tells the service worker of every built file, so that all of the app works offline after one visit. */
const precacheList = {
  name: 'precache-list',
  writeBundle({ dir }) {
    const script = join(dir, `${SERVICE_WORKER}.js`);
    const files = readdirSync(dir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .filter((path) => path !== script)
      .map((path) => ({
        url: relative(dir, path).replaceAll(sep, '/'),
        revision: createHash('sha256').update(readFileSync(path)).digest('hex').slice(0, 16),
      }));
    writeFileSync(script, `const BUILT_FILES=${JSON.stringify(files)};\n${readFileSync(script, 'utf8')}`);
  },
};

export default defineConfig({
  // The built files work from any folder of any static host.
  base: './',
  plugins: [shortcuts, precacheList],
  worker: { format: 'es' },
  build: {
    license: { fileName: 'licenses.txt' },
    reportCompressedSize: false,
    rolldownOptions: {
      input: { index: 'index.html', [SERVICE_WORKER]: `src/${SERVICE_WORKER}.ts` },
      output: {
        entryFileNames: ({ name }) => (name === SERVICE_WORKER ? '[name].js' : 'assets/[name]-[hash].js'),
      },
    },
  },
});
