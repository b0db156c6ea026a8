// Written from games.json by every npm command. Edit that, not this.
import type { GameEntry } from '../entry';
import { entry as diceOverflow } from '../dice-overflow/entry';
import { entry as ticTacToe } from '../tic-tac-toe/entry';
import { entry as othello } from '../othello/entry';
import { entry as connectFour } from '../connect-four/entry';
import { entry as pawns } from '../pawns/entry';
import { entry as gomoku } from '../gomoku/entry';
import { entry as check } from '../check/entry';

export const GAMES: Record<string, GameEntry> = {
  'dice-overflow': diceOverflow,
  'tic-tac-toe': ticTacToe,
  'othello': othello,
  'connect-four': connectFour,
  'pawns': pawns,
  'gomoku': gomoku,
  'check': check,
};
