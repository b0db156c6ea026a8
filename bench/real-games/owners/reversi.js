import { getValidMoves } from 'games/reversi/game';
export { ReversiGame } from 'games/reversi/game';

export const enumerate = (G, ctx, player) =>
  [...getValidMoves(G, player)].map((point) => ({ move: 'placePiece', args: [point % 8, point >> 3] }));
