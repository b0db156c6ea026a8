import type { GameEntry } from '../entry';
import { check } from '.';

export const entry: GameEntry = {
  title: 'Check',
  summary:
    'One player places pieces on the row and column of a given king. The score is the share of possible checks.',
  create: check,
};
