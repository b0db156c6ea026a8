export { MancalaGame } from 'games/mancala/game';

export const enumerate = (G, ctx, player) =>
  G.playerHoles[player].flatMap((seeds, hole) => (seeds ? [{ move: 'sowSeeds', args: [player, hole] }] : []));
