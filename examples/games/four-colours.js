// Reversi for three or four. Place a disc beside any other, and take every run of other colours that it
// closes in with one of your own. When the board is full, the most discs win.
const STEPS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [down, right])).toSpliced(4, 1);

export function fourColours(players, size) {
  const squares = [...Array(size * size).keys()];
  /** From each square, the squares in each direction, nearest first. */
  const rays = squares.map((square) =>
    STEPS.map(([down, right]) => {
      const ray = [];
      let [row, col] = [Math.floor(square / size) + down, (square % size) + right];
      for (; row >= 0 && row < size && col >= 0 && col < size; row += down, col += right)
        ray.push(row * size + col);
      return ray;
    }).filter((ray) => ray.length > 0),
  );
  const corner = (size / 2 - 1) * (size + 1);
  const centre = [corner, corner + 1, corner + size + 1, corner + size].slice(0, players);

  return {
    name: 'four-colours',
    players,
    start: () => ({
      board: squares.map((square) => (centre.includes(square) ? centre.indexOf(square) : null)),
      player: 0,
    }),
    turn: (state) => state.player,
    moves: ({ board }) =>
      squares.filter(
        (square) => board[square] === null && rays[square].some((ray) => board[ray[0]] !== null),
      ),
    play({ board, player }, square) {
      const next = board.with(square, player);
      for (const ray of rays[square]) {
        const end = ray.findIndex((other) => board[other] === null || board[other] === player);
        if (end > 0 && board[ray[end]] === player)
          for (const other of ray.slice(0, end)) next[other] = player;
      }
      return { board: next, player: (player + 1) % players };
    },
    result({ board }) {
      if (!board.includes(null)) return centre.map((_, seat) => board.filter((disc) => disc === seat).length);
    },
  };
}

export const forThree = fourColours(3, 6);

export default fourColours(4, 8);
