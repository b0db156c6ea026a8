// Written for boardgame.io 0.49: (G, ctx, ...args), a named export, no ai.enumerate, and a draw as a winner.
export const HeapGame = {
  name: 'heap',
  setup: (ctx, setupData) => ({ left: setupData?.stones ?? 7, taken: [0, 0] }),
  moves: {
    take(G, ctx, stones) {
      if (stones > G.left) return 'INVALID_MOVE';
      G.left -= stones;
      G.taken[ctx.currentPlayer] += stones;
      ctx.events.endTurn();
    },
  },
  endIf: (G) =>
    G.left > 0
      ? undefined
      : { winner: G.taken[0] === G.taken[1] ? 'draw' : G.taken[0] > G.taken[1] ? '0' : '1' },
};
