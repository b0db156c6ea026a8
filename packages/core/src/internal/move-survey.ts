import { type Game, OVER, signOf } from '../game';
import { legalMoves } from '../moves';
import { Random } from '../random';

/** Enough for play to reach its first captures. The rules may be slow, so only a few moves are tried in each position. */
const [PLIES, MOVES_TRIED] = [60, 3];

/** What each state of a cell adds to the first player's lead in pieces. */
export const materialOf = ({ board }: Game): number[] =>
  board.states.map(({ owner }) => (owner === null ? 0 : signOf(owner)));

export interface MoveSurvey {
  /** Whether some moves gain more pieces than others. */
  hasCaptures: boolean;
  /** Whether moves are played on empty squares, but not on every one. */
  hasClosedSquares: boolean;
}

/** What a fixed sample of random play shows of a game's moves. */
export function surveyMoves(game: Game): MoveSurvey {
  const { targets, states } = game.board;
  const [material, random] = [materialOf(game), new Random(1)];
  const found = { captures: false, closed: 0, onPiece: false };
  let position = game.start();
  for (let ply = 0; ply < PLIES && position.turn() !== OVER; ply++) {
    const moves = legalMoves(game, position);
    const cells = position.cells();
    const played = moves.map((move) => targets?.[move] ?? -1).filter((cell) => cell >= 0);
    const empty = cells[played[0]];
    found.onPiece ||= played.some((cell) => cells[cell] !== empty || states[empty].owner !== null);
    const squares = new Set(targets?.filter((cell) => cell >= 0 && cells[cell] === empty));
    if (played.length < squares.size) found.closed++;
    random.shuffle(moves);
    const leads = moves.slice(0, MOVES_TRIED).map((move) => {
      position.play(move);
      const lead = position.cells().reduce((sum, state) => sum + material[state], 0);
      position.undo();
      return lead;
    });
    found.captures ||= new Set(leads).size > 1;
    position.play(moves[0]);
    if (position.turn() === OVER) position = game.start();
  }
  // A rule for the opening alone does not count.
  return { hasCaptures: found.captures, hasClosedSquares: !found.onPiece && found.closed > PLIES / 2 };
}
