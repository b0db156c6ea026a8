// Written from methods.json by every npm command. Edit that, not this.
// A bundler splits these imports off, so a page fetches only the loader that it needs.
import type { Loader } from '../method/method';

export const LOADERS_ON_DEMAND: Record<string, () => Promise<Loader>> = {
  'feature-td': async () => (await import('../feature-td/loader')).featureTdLoader,
  'mlp-de': async () => (await import('../mlp-de/loader')).mlpDeLoader,
  'neat': async () => (await import('../evolved/loader')).neatLoader,
  'cppn': async () => (await import('../evolved/loader')).cppnLoader,
  'hyperneat': async () => (await import('../evolved/loader')).hyperneatLoader,
  'ga': async () => (await import('../ga/loader')).gaLoader,
};
