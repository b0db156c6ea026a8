import type { Study } from '@x/experiments/internal/node';
import { diceOverflow } from './dice-overflow';
import { featureUtilities } from './feature-utilities';
import { gomokuGa } from './gomoku-ga';
import { patternTransfer } from './pattern-transfer';

export const STUDIES: Record<string, Study> = {
  'dice-overflow': diceOverflow,
  'pattern-transfer': patternTransfer,
  'feature-utilities': featureUtilities,
  'gomoku-ga': gomokuGa,
};
