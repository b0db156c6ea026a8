export { NineMensMorrisGame } from 'games/ninemensmorris/game';

export function enumerate(G, ctx, player) {
  const pointsOf = (owner) => [...G.points.keys()].filter((id) => G.points[id].piece?.player === owner);
  if (G.haveToRemovePiece)
    return pointsOf(`${1 - player}`).map((id) => ({ move: 'removePiece', args: [id] }));
  const empty = pointsOf(undefined);
  if (ctx.phase === 'Place') return empty.map((id) => ({ move: 'placePiece', args: [id] }));
  const flies = G.players[player].lostPieces >= 6;
  return pointsOf(player).flatMap((from) =>
    empty
      .filter((to) => flies || G.points[from].connections.includes(to))
      .map((to) => ({ move: 'movePiece', args: [from, to] })),
  );
}
