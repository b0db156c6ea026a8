export { connectFour } from './connect-four';
export { diceOverflow } from './dice-overflow';
export { gomoku } from './gomoku';
export { othello } from './othello';
export { pawns } from './pawns';
export { ticTacToe } from './tic-tac-toe';
