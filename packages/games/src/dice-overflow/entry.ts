import type { GameEntry } from '../entry';
import { diceOverflow } from '.';

export const entry: GameEntry = {
  title: 'Dice Overflow',
  summary:
    'Raise one of your dice. One that passes 6 loses 4, and each neighbour gains 1 and takes its colour. A side with no dice loses.',
  create: diceOverflow,
  variants: [2, 3, 8].map((size) => ({ size })),
};
