import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** The real boardgame.io, in both styles. */
export const VERSIONS = [
  ['0.49', 'boardgame.io-0.49'],
  ['0.50', 'boardgame.io'],
].map(([version, name]) => ({
  version,
  isOldStyle: version === '0.49',
  part: (path) => require(`${name}/${path}`),
  /** A function written as `({G, ctx, ...}, ...args)`, in this version's style. */
  styled: (hook) => (version === '0.50' ? hook : (G, ctx, ...args) => hook({ ...ctx, G, ctx }, ...args)),
}));
