export type * from './inspect-rules';
export type * from './training';
