export * from './cornerus.js';
export const numPlayers = 4;
