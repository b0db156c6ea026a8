import Chess from 'games/chess/chessjswrapper';
export { ChessGame } from 'games/chess/game';

export function enumerate(G) {
  const chess = Chess();
  if (G.fen) chess.load(G.fen);
  return chess.moves().map((san) => ({ move: 'move', args: [san] }));
}

export const readResult = (winner) => ({ w: 1, d: 0, b: -1 })[winner];
