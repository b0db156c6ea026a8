import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/*.fixture.ts', 'tests/**'];
/** Each may import those before it. */
const UPPER_PACKAGES = [
  'workbench',
  'methods',
  'engines',
  'matches',
  'training',
  'experiments',
  'studies',
  'lab',
];
const ENGINE_DEPENDENT = ['random', 'exp', 'log', 'pow', 'tanh', 'sin', 'cos'];

const mayImportOnly = (folders, allowed) => ({
  files: folders.map((folder) => `packages/${folder}/src/**`),
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ regex: `^@x/(?!${allowed})`, message: 'See docs/architecture.md.' }] },
    ],
  },
});

export default defineConfig(
  { ignores: ['**/dist/', '.turbo/', '**/*.wasm.ts', 'runs/'] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  // AssemblyScript's 64-bit integers are exact.
  { files: ['**/*.as.ts'], rules: { 'no-loss-of-precision': 'off' } },
  { files: ['examples/browser/**'], languageOptions: { globals: globals.browser } },
  { files: ['packages/**'], rules: { 'no-console': 'error' } },
  {
    files: ['packages/{core,games,minimax,mlp-de,feature-td,forecast-td,neat,cppn,ga}/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        ...ENGINE_DEPENDENT.map((property) => ({
          object: 'Math',
          property,
          message: 'It differs between engines or runs.',
        })),
      ],
    },
  },
  mayImportOnly(
    ['core', 'games', 'minimax', 'mlp-de', 'feature-td', 'neat', 'ga', 'arena', 'runner', 'reports'],
    'core',
  ),
  mayImportOnly(['cppn'], 'core|neat'),
  mayImportOnly(['forecast-td'], 'core|feature-td'),
  ...UPPER_PACKAGES.map((name, row) =>
    mayImportOnly(
      [name],
      `(?!${UPPER_PACKAGES.slice(row + 1)
        .concat('cli', 'web')
        .join('|')})`,
    ),
  ),
);
