import { shellWord as wordFor } from '@x/core/internal';

/** How the user started us, for the commands that we suggest. */
export const programName = (): string =>
  process.env.npm_lifecycle_event === 'start' && process.env.npm_package_name === 'evoplay'
    ? 'npm start --'
    : 'evoplay';

export const shellWord = (word: string): string => wordFor(word, process.platform);
