import type { GameEntry } from '../entry';
import { ticTacToe } from '.';

export const entry: GameEntry = {
  title: 'Tic-tac-toe',
  summary: 'Take turns to mark a square. Three in a row wins.',
  create: ticTacToe as GameEntry['create'],
};
