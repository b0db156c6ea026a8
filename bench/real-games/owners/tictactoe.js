export { TictactoeGame } from 'games/tictactoe/game';

export const enumerate = (G) =>
  G.cells.flatMap((cell, id) => (cell === null ? [{ move: 'clickCell', args: [id] }] : []));
