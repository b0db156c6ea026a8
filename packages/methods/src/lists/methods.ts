// Written from methods.json by every npm command. Edit that, not this.
import type { Method } from '../method/method';
import { featureTd } from '../feature-td/method';
import { mlpDe } from '../mlp-de/method';
import { neat } from '../evolved/method';
import { cppn } from '../evolved/method';
import { hyperneat } from '../evolved/method';
import { ga } from '../ga/method';

export const METHODS: Record<string, Method> = {
  'feature-td': featureTd,
  'mlp-de': mlpDe,
  'neat': neat,
  'cppn': cppn,
  'hyperneat': hyperneat,
  'ga': ga,
};
