export { readRecords } from './read-records';
export { type RecordedGame, replay } from './record';
