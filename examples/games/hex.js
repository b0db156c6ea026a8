// Hex on 7x7. Player 0 joins the top to the bottom, and player 1 the left to the right.
const SIZE = 7;
const NEIGHBOURS = [
  [-1, 0],
  [-1, 1],
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 0],
];

function connects(board, player) {
  const seen = new Uint8Array(SIZE * SIZE);
  const reaches = (row, col) => {
    if (
      row < 0 ||
      col < 0 ||
      row >= SIZE ||
      col >= SIZE ||
      board[row][col] !== player ||
      seen[row * SIZE + col]++
    )
      return false;
    return (
      (player === 0 ? row : col) === SIZE - 1 ||
      NEIGHBOURS.some((step) => reaches(row + step[0], col + step[1]))
    );
  };
  return board.some((_, line) => (player === 0 ? reaches(0, line) : reaches(line, 0)));
}

export default {
  name: 'hex',
  start: () => ({ board: Array.from({ length: SIZE }, () => new Array(SIZE).fill(null)), player: 0 }),
  turn: (state) => state.player,
  moves({ board }) {
    const moves = [];
    board.forEach((cells, row) => cells.forEach((cell, col) => cell === null && moves.push([row, col])));
    return moves;
  },
  play({ board, player }, [row, col]) {
    const next = board.slice();
    next[row] = board[row].slice();
    next[row][col] = player;
    return { board: next, player: 1 - player };
  },
  // Only the side that has just moved can have won.
  result: ({ board, player }) => (connects(board, 1 - player) ? (player === 1 ? 1 : -1) : undefined),
};
