// For evoplay's other packages, and no promise to anyone else. None of it needs Node.
export type { GameEntry } from '../entry';
export { GAMES } from '../lists/entries';
export { classifyGame, type ExportedGame, gameOfExports, splitExportName } from '../modules/exported-game';
export { describeReading, drawCells } from '../reading/drawing';
export type { Reading } from '../reading/reading';
export { moveSquares } from '../reading/board';
export { lineOfBrokenCall, trail } from '../user-game/trail';
export { examineRules } from '../user-game/verify';
export { valueAt } from '../reading/paths';
export { squareReader } from '../reading/square-reader';
export type { AdaptedRules } from '../user-game/rules';
