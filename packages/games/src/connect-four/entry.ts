import type { GameEntry } from '../entry';
import { connectFour } from '.';

export const entry: GameEntry = {
  title: 'Connect Four',
  summary: 'Drop a disc into a column. Four in a row wins.',
  create: connectFour,
  variants: [
    { rows: 7, cols: 8 },
    { rows: 15, cols: 4 },
    { rows: 9, cols: 9 },
  ],
};
