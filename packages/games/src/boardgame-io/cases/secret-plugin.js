// A plugin hides the prize's door with its own playerView. No honest player can know it.
export default {
  name: 'secret-plugin',
  plugins: [
    {
      name: 'prize',
      setup: () => ({ door: 2 }),
      api: ({ data }) => data,
      flush: ({ api }) => api,
      playerView: () => ({}),
    },
  ],
  setup: () => ({ found: null }),
  turn: { maxMoves: 1 },
  moves: {
    open({ G, prize }, door) {
      G.found = door === prize.door;
    },
  },
  endIf: ({ G }) => (G.found === null ? undefined : { winner: G.found ? '0' : '1' }),
  ai: { enumerate: () => [0, 1, 2].map((door) => ({ move: 'open', args: [door] })) },
};
