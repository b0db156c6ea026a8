// The same Kalah as a boardgame.io game. Nothing in it is for evoplay.
import { filledPits, outcome, sow, startingPits } from './kalah.js';

export default {
  name: 'kalah',
  setup: () => ({ pits: startingPits() }),
  moves: {
    sow({ G, ctx, events }, pit) {
      const player = Number(ctx.currentPlayer);
      if (!filledPits(G.pits, player).includes(pit)) return 'INVALID_MOVE';
      if (!sow(G.pits, player, pit)) events.endTurn();
    },
  },
  endIf({ G }) {
    const result = outcome(G.pits);
    if (result !== undefined) return result === 0 ? { draw: true } : { winner: result > 0 ? '0' : '1' };
  },
  ai: {
    enumerate: (G, ctx) =>
      filledPits(G.pits, Number(ctx.currentPlayer)).map((pit) => ({ move: 'sow', args: [pit] })),
  },
};
