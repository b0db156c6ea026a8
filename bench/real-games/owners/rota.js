export { RotaGame } from 'games/rota/game';

export function enumerate(G, ctx, player) {
  const pointsOf = (owner) => G.points.flatMap((point, id) => (point.playerID === owner ? [id] : []));
  const empty = pointsOf(null);
  if (ctx.phase === 'Place') return empty.map((id) => ({ move: 'placePiece', args: [id] }));
  return pointsOf(player).flatMap((from) => empty.map((to) => ({ move: 'movePiece', args: [from, to] })));
}
