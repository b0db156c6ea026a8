import { getValidMoves } from 'games/bashni/game';
export { BashniGame } from 'games/bashni/game';

export const enumerate = (G, ctx, player) =>
  getValidMoves(G, player, G.jumping ?? undefined).map(({ from, to }) => ({
    move: 'move',
    args: [from, to],
  }));
