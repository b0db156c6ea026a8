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
  type GeneralRules,
  type Rules,
  type RulesRandom,
  defineGame,
  verifyRules,
} from './user-game';
