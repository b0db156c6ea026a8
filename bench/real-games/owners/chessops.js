import { Chess, makeUci, parseUci } from 'chessops';
import { INITIAL_FEN, makeFen, parseFen } from 'chessops/fen';

const open = (fen) => Chess.fromSetup(parseFen(fen).unwrap()).unwrap();

function moves(fen) {
  const chess = open(fen);
  return [...chess.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) => {
      const promotes = chess.board.pawn.has(from) && (to < 8 || to >= 56);
      const roles = promotes ? ['queen', 'knight', 'rook', 'bishop'] : [undefined];
      return roles.map((promotion) => makeUci({ from, to, promotion }));
    }),
  );
}

function play(fen, uci) {
  const chess = open(fen);
  chess.play(parseUci(uci));
  return makeFen(chess.toSetup());
}

function result(fen) {
  const chess = open(fen);
  const outcome = chess.outcome() ?? (chess.halfmoves >= 100 ? {} : undefined);
  return outcome && ({ white: 1, black: -1 }[outcome.winner] ?? 0);
}

const turn = (fen) => (fen.includes(' w ') ? 0 : 1);

export default { name: 'chessops', start: () => INITIAL_FEN, turn, moves, play, result };
