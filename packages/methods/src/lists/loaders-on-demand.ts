// Written from methods.json by every npm command. Edit that, not this.
// A bundler splits these imports off, so a page fetches only the loader that it needs.
import type { Loader } from '../method/method';

export const LOADERS_ON_DEMAND: Record<string, (isDuel: boolean) => Promise<Loader>> = {
  'feature-td': async (isDuel) => (await (isDuel ? import('../feature-td/loader') : import('../feature-td/general-loader'))).featureTdLoader,
  'mlp-de': async (isDuel) => (await (isDuel ? import('../mlp-de/loader') : import('../mlp-de/general-loader'))).mlpDeLoader,
  'neat': async (isDuel) => (await (isDuel ? import('../evolved/loader') : import('../evolved/general-loader'))).neatLoader,
  'cppn': async (isDuel) => (await (isDuel ? import('../evolved/loader') : import('../evolved/general-loader'))).cppnLoader,
  'hyperneat': async (isDuel) => (await (isDuel ? import('../evolved/loader') : import('../evolved/general-loader'))).hyperneatLoader,
  'ga': async (isDuel) => (await (isDuel ? import('../ga/loader') : import('../ga/general-loader'))).gaLoader,
};
