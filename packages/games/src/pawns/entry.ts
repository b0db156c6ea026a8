import type { GameEntry } from '../entry';
import { pawns } from '.';

export const entry: GameEntry = {
  title: 'Pawns',
  summary: 'Step ahead or capture diagonally. Reaching the far row wins, and having no move loses.',
  create: pawns,
  variants: [
    { rows: 8, cols: 8 },
    { rows: 3, cols: 2 },
    { rows: 9, cols: 9 },
  ],
};
