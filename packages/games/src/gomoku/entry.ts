import type { GameEntry } from '../entry';
import { gomoku } from '.';

export const entry: GameEntry = {
  title: 'Gomoku',
  summary: 'Place a stone on any free point. Five in a row wins.',
  create: gomoku,
  variants: [{ size: 5 }, { size: 9, rule: 'standard', opening: 'outside' }, { size: 15, opening: 'inside' }],
};
