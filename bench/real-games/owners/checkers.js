import { getValidMoves } from 'games/checkers/game';
export { CheckersGame } from 'games/checkers/game';

export const enumerate = (G, ctx, player) =>
  getValidMoves(G, player, G.jumping ?? undefined).map(({ from, to }) => ({
    move: 'move',
    args: [from, to],
  }));
