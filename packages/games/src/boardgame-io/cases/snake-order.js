// A draft: the players pick in the order 0, 1, 1, 0, and the higher sum wins.
export default {
  name: 'snake-order',
  setup: () => ({ cards: [1, 2, 4, 7, 8, 9], sums: [0, 0] }),
  turn: {
    maxMoves: 1,
    order: {
      first: () => 0,
      next: ({ ctx }) => (ctx.playOrderPos + 1) % 4,
      playOrder: () => ['0', '1', '1', '0'],
    },
  },
  moves: {
    pick({ G, ctx }, at) {
      G.sums[ctx.currentPlayer] += G.cards.splice(at, 1)[0];
    },
  },
  endIf: ({ G }) => (G.cards.length ? undefined : { winner: G.sums[0] > G.sums[1] ? '0' : '1' }),
  ai: { enumerate: (G) => G.cards.map((_, at) => ({ move: 'pick', args: [at] })) },
};
