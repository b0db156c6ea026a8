// Written from methods.json by every npm command. Edit that, not this.
import type { Loader } from '../method/method';
import { featureTdLoader } from '../feature-td/loader';
import { mlpDeLoader } from '../mlp-de/loader';
import { neatLoader } from '../evolved/loader';
import { cppnLoader } from '../evolved/loader';
import { hyperneatLoader } from '../evolved/loader';
import { gaLoader } from '../ga/loader';

export const LOADERS: Record<string, Loader> = {
  'feature-td': featureTdLoader,
  'mlp-de': mlpDeLoader,
  'neat': neatLoader,
  'cppn': cppnLoader,
  'hyperneat': hyperneatLoader,
  'ga': gaLoader,
};
