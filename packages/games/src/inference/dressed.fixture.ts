// One game of draughts, in every shape that a state may take. The benchmark of shapes trains on these too.

/** A square holds 0, or 1 for seat 0's man and 2 for its king; seat 1's are -1 and -2. */
export interface Plain {
  squares: number[];
  turn: number;
  /** Plies since a man moved or a piece was taken. */
  quiet: number;
}

const DRAWN_AFTER = 40;
const SQUARES = Array.from({ length: 64 }, (_, square) => square);
const DARK = SQUARES.filter((square) => ((square >> 3) + square) % 2 === 1);
const DIRECTIONS = [
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
];

function beyond(square: number, [down, right]: number[], far: number): number {
  const [row, col] = [(square >> 3) + far * down, (square & 7) + far * right];
  return row >= 0 && row < 8 && col >= 0 && col < 8 ? 8 * row + col : -1;
}

/** From each square, the next two in each direction. */
const RAYS = SQUARES.map((square) =>
  DIRECTIONS.map((direction) => [beyond(square, direction, 1), beyond(square, direction, 2)]),
);
const firstRay = (piece: number): number => (piece === -1 ? 2 : 0);
const lastRay = (piece: number): number => (piece === 1 ? 1 : 3);

function addJumps(squares: number[], piece: number, path: number[], out: number[][]): void {
  const before = out.length;
  for (let ray = firstRay(piece); ray <= lastRay(piece); ray++) {
    const [over, to] = RAYS[path[path.length - 1]][ray];
    if (to < 0 || squares[over] * piece >= 0 || (squares[to] !== 0 && to !== path[0])) continue;
    addJumps(squares.with(over, 0), piece, [...path, to], out);
  }
  if (out.length === before && path.length > 1) out.push(path);
}

function movesOf({ squares, turn }: Plain): number[][] {
  const [jumps, steps]: number[][][] = [[], []];
  for (const from of DARK) {
    const piece = squares[from];
    if (piece * (1 - 2 * turn) <= 0) continue;
    addJumps(squares, piece, [from], jumps);
    for (let ray = firstRay(piece); ray <= lastRay(piece); ray++)
      if (squares[RAYS[from][ray][0]] === 0) steps.push([from, RAYS[from][ray][0]]);
  }
  return jumps.length > 0 ? jumps : steps;
}

function after({ squares, turn, quiet }: Plain, path: number[]): Plain {
  const [next, piece, to] = [squares.slice(), squares[path[0]], path[path.length - 1]];
  const isJump = Math.abs(path[1] - path[0]) > 9;
  for (let hop = 1; isJump && hop < path.length; hop++) next[(path[hop - 1] + path[hop]) / 2] = 0;
  next[path[0]] = 0;
  next[to] = to >> 3 === (turn === 0 ? 7 : 0) ? 2 * Math.sign(piece) : piece;
  return { squares: next, turn: 1 - turn, quiet: isJump || Math.abs(piece) === 1 ? 0 : quiet + 1 };
}

const START: Plain = {
  squares: SQUARES.map((square) => (!DARK.includes(square) ? 0 : square < 24 ? 1 : square >= 40 ? -1 : 0)),
  turn: 0,
  quiet: 0,
};

/** `pack` gets the state before and the move too, for shapes that keep identities or a log. */
function dressed<State>(
  pack: (plain: Plain, before?: State, move?: number[]) => State,
  unpack: (state: State) => Plain,
) {
  // Every rule starts by unpacking the same state, which a game written for its shape would not have to.
  let last: [State, Plain, number[][]] | undefined;
  function open(state: State): [State, Plain, number[][]] {
    if (last?.[0] === state) return last;
    const plain = unpack(state);
    return (last = [state, plain, movesOf(plain)]);
  }
  let parent: [State, Plain] | undefined;
  const plainOf = (state: State): Plain =>
    (parent?.[0] === state ? parent : (parent = [state, unpack(state)]))[1];
  return {
    name: 'draughts',
    start: () => pack(START),
    turn: (state: State) => open(state)[1].turn,
    moves: (state: State) => open(state)[2],
    play: (state: State, move: number[]) => pack(after(plainOf(state), move), state, move),
    result(state: State) {
      const [, { turn, quiet }, moves] = open(state);
      return moves.length === 0 ? 2 * turn - 1 : quiet >= DRAWN_AFTER ? 0 : undefined;
    },
    /** Material alone, for the search that the trained agents play against. */
    evaluate: (state: State) =>
      open(state)[1].squares.reduce((sum, piece) => sum + (Math.abs(piece) === 2 ? 0.75 : 1) * piece, 0),
  };
}

const LETTERS = 'Bb.wW';
const letterOf = (piece: number): string => LETTERS[piece + 2];
const pieceOf = (letter: string): number => LETTERS.indexOf(letter) - 2;
const NAMES = SQUARES.map((square) => 'abcdefgh'[square & 7] + (8 - (square >> 3)));
const SQUARE_NAMED = new Map(NAMES.map((name, square) => [name, square]));
const EIGHT = SQUARES.slice(0, 8);

function placed(pieces: [number, number][]): number[] {
  const squares = new Array(64).fill(0);
  for (const [square, piece] of pieces) squares[square] = piece;
  return squares;
}

export const array = dressed<Plain>(
  (plain) => plain,
  (state) => state,
);

export const byHand = {
  ...array,
  cells: ({ squares, quiet }: Plain) => [...squares, quiet],
  grid: { rows: 8, cols: 8 },
};

export const rows = dressed<{ board: Record<number, string[]>; white: boolean; quiet: number; ply: number }>(
  ({ squares, turn, quiet }, before) => ({
    board: Object.fromEntries(EIGHT.map((row) => [row, squares.slice(8 * row, 8 * row + 8).map(letterOf)])),
    white: turn === 0,
    quiet,
    ply: before ? before.ply + 1 : 0,
  }),
  ({ board, white, quiet }) => ({
    squares: SQUARES.map((square) => pieceOf(board[square >> 3][square & 7])),
    turn: Number(!white),
    quiet,
  }),
);

export const objects = dressed<{
  cells: { dark: boolean; piece: { colour: string; king: boolean } | null }[];
  next: string;
  quiet: number;
  log: number[][];
}>(
  ({ squares, turn, quiet }, before, move) => ({
    cells: squares.map((piece, square) => ({
      dark: ((square >> 3) + square) % 2 === 1,
      piece: piece === 0 ? null : { colour: piece > 0 ? 'white' : 'black', king: Math.abs(piece) === 2 },
    })),
    next: turn === 0 ? 'white' : 'black',
    quiet,
    log: before && move ? [...before.log, move] : [],
  }),
  ({ cells, next, quiet }) => ({
    squares: cells.map(({ piece }) =>
      piece ? (piece.colour === 'white' ? 1 : -1) * (piece.king ? 2 : 1) : 0,
    ),
    turn: Number(next === 'black'),
    quiet,
  }),
);

export const pieces = dressed<{
  pieces: { id: number; owner: number; king: boolean; x: number; y: number }[];
  player: number;
  quiet: number;
}>(
  ({ squares, turn, quiet }, before, move = []) => ({
    pieces: (
      before?.pieces.map(({ id, x, y }) => [id, 8 * y + x === move[0] ? move[move.length - 1] : 8 * y + x]) ??
      DARK.map((square, id) => [id, square])
    )
      .filter(([, square]) => squares[square] !== 0)
      .map(([id, square]) => ({
        id,
        owner: Number(squares[square] < 0),
        king: Math.abs(squares[square]) === 2,
        x: square & 7,
        y: square >> 3,
      })),
    player: turn,
    quiet,
  }),
  (state) => ({
    squares: placed(
      state.pieces.map(({ owner, king, x, y }) => [8 * y + x, (1 - 2 * owner) * (king ? 2 : 1)]),
    ),
    turn: state.player,
    quiet: state.quiet,
  }),
);

export const map = dressed<{ on: Record<string, string>; turn: number; quiet: number }>(
  ({ squares, turn, quiet }) => {
    const on: Record<string, string> = {};
    for (const square of DARK) if (squares[square] !== 0) on[NAMES[square]] = letterOf(squares[square]);
    return { on, turn, quiet };
  },
  ({ on, turn, quiet }) => ({
    squares: placed(Object.keys(on).map((name) => [SQUARE_NAMED.get(name) as number, pieceOf(on[name])])),
    turn,
    quiet,
  }),
);

export const fen = dressed<string>(
  ({ squares, turn, quiet }, before) => {
    let [text, gap] = ['', 0];
    squares.forEach((piece, square) => {
      if (piece === 0) gap++;
      if (gap > 0 && (piece !== 0 || square % 8 === 7)) [text, gap] = [text + gap, 0];
      text += (piece === 0 ? '' : letterOf(piece)) + (square % 8 === 7 && square < 63 ? '/' : '');
    });
    return `${text} ${'wb'[turn]} ${quiet} ${before ? Number(before.split(' ')[3]) + 1 - turn : 1}`;
  },
  (text) => {
    const [board, side, quiet] = text.split(' ');
    const squares = new Array(64).fill(0);
    let square = 0;
    for (const mark of board) {
      if (mark > '9') squares[square++] = pieceOf(mark);
      else if (mark !== '/') square += Number(mark);
    }
    return { squares, turn: Number(side === 'b'), quiet: Number(quiet) };
  },
);

/** Only the 32 dark squares have bits. */
export const bitboards = dressed<{
  white: number;
  black: number;
  kings: number;
  turn: number;
  quiet: number;
}>(
  ({ squares, turn, quiet }) => {
    const bits = (test: (piece: number) => boolean): number =>
      DARK.reduce((all, square, bit) => (test(squares[square]) ? all | (1 << bit) : all), 0);
    return {
      white: bits((piece) => piece > 0),
      black: bits((piece) => piece < 0),
      kings: bits((piece) => Math.abs(piece) === 2),
      turn,
      quiet,
    };
  },
  ({ white, black, kings, turn, quiet }) => ({
    squares: placed(
      DARK.map((square, bit) => [
        square,
        (((white >> bit) & 1) - ((black >> bit) & 1)) * (1 + ((kings >> bit) & 1)),
      ]),
    ),
    turn,
    quiet,
  }),
);

export const bigInts = dressed<{ boards: bigint[]; turn: number; quiet: number }>(
  ({ squares, turn, quiet }) => ({
    boards: [1, 2, -1, -2].map((piece) =>
      DARK.reduce((all, square) => (squares[square] === piece ? all | (1n << BigInt(square)) : all), 0n),
    ),
    turn,
    quiet,
  }),
  ({ boards, turn, quiet }) => ({
    squares: placed(
      DARK.map((square) => [
        square,
        [1, 2, -1, -2][boards.findIndex((bits) => (bits >> BigInt(square)) & 1n)] ?? 0,
      ]),
    ),
    turn,
    quiet,
  }),
);

/** As in Portable Draughts Notation, which numbers the dark squares from 1. */
export const numbered = dressed<{ fen: string; quiet: number }>(
  ({ squares, turn, quiet }) => {
    const side = (sign: number): string =>
      DARK.flatMap((square, index) =>
        squares[square] * sign > 0 ? [`${squares[square] === 2 * sign ? 'K' : ''}${index + 1}`] : [],
      ).join();
    return { fen: `${'WB'[turn]}:W${side(1)}:B${side(-1)}`, quiet };
  },
  ({ fen: text, quiet }) => ({
    squares: placed(
      text
        .split(':')
        .slice(1)
        .flatMap((list) =>
          (list.match(/K?\d+/g) ?? []).map((item): [number, number] => [
            DARK[Number(item.replace('K', '')) - 1],
            (list[0] === 'W' ? 1 : -1) * (item[0] === 'K' ? 2 : 1),
          ]),
        ),
    ),
    turn: Number(text[0] === 'B'),
    quiet,
  }),
);
