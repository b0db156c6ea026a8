export { TictactoePlusGame } from 'games/tictactoeplus/game';

export const enumerate = (G) =>
  G.cells.flatMap((cell, id) => (cell === null ? [{ move: 'clickCell', args: [id] }] : []));
