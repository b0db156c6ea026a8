// Breakthrough on 8x8. A piece steps ahead or diagonally ahead, and captures only diagonally.
// Reaching the far row wins, and so does taking every piece.
const SIZE = 8;
const PIECES = ['w', 'b'];

export default {
  name: 'breakthrough',
  start: () => ({ squares: [...'w'.repeat(16), ...'.'.repeat(32), ...'b'.repeat(16)], player: 0 }),
  turn: (state) => state.player,
  moves({ squares, player }) {
    const moves = [];
    for (let from = 0; from < squares.length; from++) {
      if (squares[from] !== PIECES[player]) continue;
      const ahead = from + (player === 0 ? SIZE : -SIZE);
      if (from % SIZE > 0 && squares[ahead - 1] !== PIECES[player]) moves.push([from, ahead - 1]);
      if (squares[ahead] === '.') moves.push([from, ahead]);
      if (from % SIZE < SIZE - 1 && squares[ahead + 1] !== PIECES[player]) moves.push([from, ahead + 1]);
    }
    return moves;
  },
  play({ squares, player }, [from, to]) {
    const next = squares.slice();
    next[to] = squares[from];
    next[from] = '.';
    return { squares: next, player: 1 - player };
  },
  result({ squares }) {
    if (squares.includes('w', SIZE * (SIZE - 1)) || !squares.includes('b')) return 1;
    if (squares.indexOf('b') < SIZE || !squares.includes('w')) return -1;
    return undefined;
  },
};
