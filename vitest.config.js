import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  // A test may use any package's build, though its own package may not depend on that one.
  resolve: { alias: [{ find: /^@x\/([^/]+)(.*)$/, replacement: `${packages}/$1/dist$2/index.js` }] },
  test: {
    include: ['{packages,apps}/*/src/**/*.test.ts', 'apps/web/parts/*/src/**/*.test.ts', 'tests/*.test.ts'],
    setupFiles: ['tests/setup.ts'],
    // One more than the cores, since many tests wait for a lock, a server or a download.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 600_000,
    // Built packages load as Node loads them, so that threads and kernels are tested as shipped.
    server: { deps: { external: [/\/dist\//] } },
  },
});
