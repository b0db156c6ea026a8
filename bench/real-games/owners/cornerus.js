import { flipPieceX, getAllPositions, getPlayer, rotatePiece } from 'games/cornerus/game';
import { pieces } from 'games/cornerus/pieces';
export { CornerusGame } from 'games/cornerus/game';
const turned = (shape, times) => (times ? turned(rotatePiece(shape), times - 1) : shape);
const pose = (piece, n) => ({ n, squares: getAllPositions(turned(n > 3 ? flipPieceX(piece) : piece, n % 4), { x: 0, y: 0 }) });
const outline = ({ squares }) => squares.map(({ x, y }) => [x - squares[0].x, y - squares[0].y]).join();
const poses = pieces.map((piece) => [0, 1, 2, 3, 4, 5, 6, 7].map((n) => pose(piece, n)).filter((one, n, all) => all.map(outline).indexOf(outline(one)) === n));
export function enumerate(G, ctx, seat) {
  const colour = getPlayer(ctx, G, seat), at = (x, y) => (x >= 0 && x < 20 ? G.board[x + 20 * y] : undefined), spots = G.board.map((_, n) => ({ x: n % 20, y: Math.floor(n / 20) }));
  const free = spots.map(({ x, y }) => at(x, y) === null && ![at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)].includes(colour));
  const touches = spots.map(({ x, y }, n) => free[n] && (n === [0, 19, 399, 380][colour] || [-1, 1].some((d) => at(x + d, y - 1) === colour || at(x + d, y + 1) === colour))), corners = spots.filter((_, n) => touches[n]);
  const fits = (squares, first, x, y) => squares.every((s, k) => at(s.x + x, s.y + y) === null && free[s.x + x + 20 * (s.y + y)] && (k >= first || !touches[s.x + x + 20 * (s.y + y)]));
  const moves = G.players[colour].pieces.flatMap((piece, id) => poses[piece].flatMap(({ n, squares }) => squares.flatMap((s, k) => corners.filter((c) => fits(squares, k, c.x - s.x, c.y - s.y)).map((c) => ({ move: 'placePiece', args: [id, { x: c.x - s.x, y: c.y - s.y, rotation: n % 4, flipX: n > 3 }] })))));
  return moves.length > 0 ? moves : [{ move: 'endGame', args: [] }];
}
