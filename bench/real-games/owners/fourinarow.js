export { ConnectFourGame } from 'games/fourinarow/game';

export const enumerate = (G) =>
  Object.keys(G.grid)
    .filter((column) => G.grid[column][0] === null)
    .map((column) => ({ move: 'selectColumn', args: [10 * column] }));
