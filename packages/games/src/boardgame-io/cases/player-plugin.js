// boardgame.io's own player plugin, used in a move and in endIf. The first to 4 points wins.
import plugins from 'boardgame.io/dist/cjs/plugins.js';

export default {
  name: 'player-plugin',
  plugins: [plugins.PluginPlayer({ setup: () => ({ points: 0 }) })],
  setup: () => ({}),
  turn: { maxMoves: 1 },
  moves: {
    score({ player }, points) {
      player.set({ points: player.get().points + points });
    },
  },
  endIf: ({ player }) =>
    ['0', '1'].filter((id) => player.state[id].points >= 4).map((winner) => ({ winner }))[0],
  ai: { enumerate: () => [1, 2].map((points) => ({ move: 'score', args: [points] })) },
};
