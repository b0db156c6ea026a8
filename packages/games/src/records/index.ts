export { readRecords, streamRecords } from './read-records';
export { type RecordedGame, replay } from './record';
