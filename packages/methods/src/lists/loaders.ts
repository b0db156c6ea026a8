// Written from methods.json by every npm command. Edit that, not this.
import type { Loader } from '../method/method';
import { featureTdLoader } from '../feature-td/general-loader';
import { mlpDeLoader } from '../mlp-de/general-loader';
import { neatLoader } from '../evolved/general-loader';
import { cppnLoader } from '../evolved/general-loader';
import { hyperneatLoader } from '../evolved/general-loader';
import { gaLoader } from '../ga/general-loader';

export const LOADERS: Record<string, Loader> = {
  'feature-td': featureTdLoader,
  'mlp-de': mlpDeLoader,
  'neat': neatLoader,
  'cppn': cppnLoader,
  'hyperneat': hyperneatLoader,
  'ga': gaLoader,
};
