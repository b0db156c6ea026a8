export * from './lists/games';
export {
  type BoardgameBot,
  type BoardgameOptions,
  boardgameBot,
  boardgameRules,
  boardgameWorkerBot,
} from './boardgame-io';
export {
  type Fault,
  type GameOptions,
  type GeneralRules,
  type Rules,
  type RulesRandom,
  defineGame,
  defineReadGame,
  verifyRules,
} from './user-game';
