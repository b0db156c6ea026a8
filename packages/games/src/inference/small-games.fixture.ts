// Small games whose states each show one way to be misread.

export const range = (length) => [...Array(length).keys()];

function lineOwner(at, rows, cols, length) {
  for (const cell of range(rows * cols)) {
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    const holds = ([down, right]) =>
      range(length).every(
        (far) =>
          row + far * down < rows &&
          col + far * right >= 0 &&
          col + far * right < cols &&
          at(row + far * down, col + far * right) === at(row, col),
      );
    if (
      at(row, col) !== undefined &&
      [
        [0, 1],
        [1, 0],
        [1, 1],
        [1, -1],
      ].some(holds)
    )
      return at(row, col);
  }
  return undefined;
}

/** Stones go anywhere, and a line wins. The state is whatever `pack` makes of the squares played so far. */
export const inARow = (size, length, pack, unpack) => ({
  name: 'in-a-row',
  start: () => pack([]),
  turn: (state) => unpack(state).length % 2,
  moves: (state) =>
    range(size * size).filter((square, _, __, played = unpack(state)) => !played.includes(square)),
  play: (state, square) => pack([...unpack(state), square]),
  result(state) {
    const owners = new Map(unpack(state).map((square, ply) => [square, ply % 2]));
    const winner = lineOwner((row, col) => owners.get(row * size + col), size, size, length);
    return winner === undefined ? (owners.size === size * size ? 0 : undefined) : 1 - 2 * winner;
  },
});

const hasFour = (bits) =>
  [1n, 6n, 7n, 8n].some((step) => bits & (bits >> step) & (bits >> (2n * step)) & (bits >> (3n * step)));

/** Connect Four as solvers write it: the mover's stones and all stones, in columns with a spare bit on top. */
export const moversBits = {
  name: 'connect-four',
  start: () => ({ mine: 0n, all: 0n, count: 0 }),
  turn: ({ count }) => count % 2,
  moves: ({ all }) => range(7).filter((col) => !((all >> BigInt(7 * col + 5)) & 1n)),
  play: ({ mine, all, count }, col) => ({
    mine: mine ^ all,
    all: all | (all + (1n << BigInt(7 * col))),
    count: count + 1,
  }),
  result: ({ mine, all, count }) =>
    hasFour(mine ^ all) ? 2 * (count % 2) - 1 : count === 42 ? 0 : undefined,
};

const RINGS = range(12).flatMap((side) => [range(3).map((at) => 8 * (side >> 2) + ((2 * side + at) % 8))]);
export const MILLS = [...RINGS, ...[1, 3, 5, 7].map((point) => [point, point + 8, point + 16])];
const NEXT_TO = range(24).map((point) =>
  MILLS.flatMap((mill) => (mill[1] === point ? [mill[0], mill[2]] : mill.includes(point) ? [mill[1]] : [])),
);

function morrisMoves({ points, hands, player, takes }) {
  const holding = (owner) => range(24).filter((point) => points[point] === owner);
  if (takes) return holding(1 - player).map((take) => ({ take }));
  if (hands[player] > 0) return holding(null).map((to) => ({ to }));
  const own = holding(player);
  return own.flatMap((from) =>
    holding(null)
      .filter((to) => own.length === 3 || NEXT_TO[from].includes(to))
      .map((to) => ({ from, to })),
  );
}

export const morris = {
  name: 'morris',
  start: () => ({ points: range(24).map(() => null), hands: [9, 9], player: 0, takes: false }),
  turn: ({ player }) => player,
  moves: morrisMoves,
  play({ points, hands, player }, { from, to, take }) {
    const next = points.map((owner, point) =>
      point === to ? player : point === from || point === take ? null : owner,
    );
    const takes = MILLS.some((mill) => mill.includes(to) && mill.every((point) => next[point] === player));
    const placed = Number(from === undefined && take === undefined);
    return {
      points: next,
      hands: hands.with(player, hands[player] - placed),
      player: takes ? player : 1 - player,
      takes,
    };
  },
  result(state) {
    const { points, hands, player } = state;
    const isLost =
      points.filter((owner) => owner === player).length + hands[player] < 3 ||
      morrisMoves(state).length === 0;
    return isLost ? 2 * player - 1 : undefined;
  },
};

/** Pawns race on 5 by 5. `pack` also gets the state before and the move. */
export const race = (pack, unpack) => ({
  name: 'race',
  start: () =>
    pack(
      range(25).map((square) => (square < 5 ? 1 : square >= 20 ? -1 : 0)),
      1,
    ),
  turn: (state) => Number(unpack(state)[1] < 0),
  moves(state) {
    const [squares, side] = unpack(state);
    const mayGo = (from, right) =>
      (from % 5) + right >= 0 &&
      (from % 5) + right < 5 &&
      (right ? squares[from + 5 * side + right] !== side : squares[from + 5 * side] === 0);
    return range(25).flatMap((from) =>
      squares[from] === side
        ? [-1, 0, 1].filter((right) => mayGo(from, right)).map((right) => [from, from + 5 * side + right])
        : [],
    );
  },
  play(state, [from, to]) {
    const [squares, side] = unpack(state);
    return pack(squares.with(from, 0).with(to, side), -side, state, [from, to]);
  },
  result(state) {
    const [squares] = unpack(state);
    return [1, -1].find(
      (side) =>
        !squares.includes(-side) || squares.slice(side > 0 ? 20 : 0, side > 0 ? 25 : 5).includes(side),
    );
  },
});

/** The race, with some more fields beside its board. */
export const raceWith = (more) =>
  race(
    (squares, side, before, move) => ({ squares, side, ...more(before, move, squares) }),
    ({ squares, side }) => [squares, side],
  );

export function placedAt(pieces) {
  const squares = range(25).map(() => 0);
  for (const [square, side] of pieces) squares[square] = side;
  return squares;
}
