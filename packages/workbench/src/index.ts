export { type GameSource, loadAnyGame, loadGame } from './games/load-game';
export { readRecordFile } from './games/record-file';
export {
  type GameFault,
  type Inspection,
  type VerifyOptions,
  inspectGame,
  verifyGame,
} from './games/verify-game';
