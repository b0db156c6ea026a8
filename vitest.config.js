import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/src/**/*.test.ts', 'tests/*.test.ts'],
    setupFiles: ['tests/setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 600_000,
    // Built packages load as Node loads them, so that threads and kernels are tested as shipped.
    server: { deps: { external: [/\/dist\//] } },
  },
});
