export { type BoardgameBot, type BoardgameOptions, boardgameBot, boardgameRules } from './boardgame-io';
export { check } from './check';
export { connectFour } from './connect-four';
export { diceOverflow } from './dice-overflow';
export { type GomokuThreat, gomoku, gomokuThreats } from './gomoku';
export { othello } from './othello';
export { pawns } from './pawns';
export { ticTacToe } from './tic-tac-toe';
export {
  type Fault,
  type GeneralRules,
  type Rules,
  type RulesRandom,
  defineGame,
  verifyRules,
} from './user-game';
