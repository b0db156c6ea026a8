// For evoplay's other packages, and no promise to anyone else. None of it needs Node.
export type { GameEntry } from '../entry';
export { GAMES } from '../lists/entries';
export { classifyGame, type ExportedGame, gameOfExports, splitExportName } from '../modules/exported-game';
