export * from './reversi.js';
export const numPlayers = 4;
