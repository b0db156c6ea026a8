import { Chess } from 'chess.js-1';

export default {
  name: 'chess.js',
  start: () => new Chess().fen(),
  turn: (fen) => (fen.includes(' w ') ? 0 : 1),
  moves: (fen) => new Chess(fen).moves(),
  play: (fen, san) => new Chess(fen).move(san).after,
  result(fen) {
    const chess = new Chess(fen);
    if (chess.isCheckmate()) return chess.turn() === 'w' ? -1 : 1;
    return chess.isDraw() ? 0 : undefined;
  },
};
