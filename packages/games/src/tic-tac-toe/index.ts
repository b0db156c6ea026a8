import { type Game, readSettings } from '@x/core';
import { lineGame } from '../lines/line-game';

export function ticTacToe(options: Record<string, never> = {}): Game {
  const settings = readSettings('tic-tac-toe', {}, options);
  // Every first move still draws; most replies lose.
  return lineGame({ name: 'tic-tac-toe', settings, size: 3, length: 3, openingPlies: 1 });
}
