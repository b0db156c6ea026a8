import type { GameEntry } from '../entry';
import { othello } from '.';

export const entry: GameEntry = {
  title: 'Othello',
  summary: 'Place a disc so that it traps a line of the other colour, which turns over. Most discs wins.',
  create: othello as GameEntry['create'],
};
