// Written from methods.json by every npm command. Edit that, not this.
// A bundler splits these imports off, so a page fetches only the loader that it needs.
import type { Loader } from '../method/method';

export const LOADERS_ON_DEMAND: Record<string, (isDuel: boolean) => Promise<Loader>> = {
  'feature-td': async (isDuel) => (isDuel ? (await import('../feature-td/loader')).featureTdLoader : (await import('../feature-td/general-loader')).featureTdLoader),
  'mlp-de': async (isDuel) => (isDuel ? (await import('../mlp-de/loader')).mlpDeLoader : (await import('../mlp-de/general-loader')).mlpDeLoader),
  'neat': async (isDuel) => (isDuel ? (await import('../evolved/loader')).neatLoader : (await import('../evolved/general-loader')).neatLoader),
  'cppn': async (isDuel) => (isDuel ? (await import('../evolved/loader')).cppnLoader : (await import('../evolved/general-loader')).cppnLoader),
  'hyperneat': async (isDuel) => (isDuel ? (await import('../evolved/loader')).hyperneatLoader : (await import('../evolved/general-loader')).hyperneatLoader),
  'ga': async (isDuel) => (isDuel ? (await import('../ga/loader')).gaLoader : (await import('../ga/general-loader')).gaLoader),
};
