// The twin of the judges' kernels: every sum from scratch, one point at a time.
import { identity, legalMoves } from '@x/core';
import { paintPlainly } from '../painting/plain-painter.fixture';
import { FULL_LEVEL, IMAGES, LEVEL_SHIFT, READOUT_SHIFT, SATURATION, UNIT } from './constants';
import { foldOf } from './encoding';
import { wholeWeight } from './field-judge';
import { landmarksOf, zoneNumbers } from './landmarks';
import { piecesOf, squaresOf, viewsOf } from './pieces';
import { queriesFor } from './queries';

const f = Math.fround;
const LINES = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];
const total = (values) => values.reduce((sum, value) => sum + value, 0);

export function plainJudge(game, encoding, genome) {
  const { board } = game;
  const { form, radius, symmetry, lines, landmarks, openSquares } = encoding;
  const { levels, kinds, kindOf, gains } = piecesOf(game, openSquares);
  const [squares, views, paint] = [squaresOf(board), viewsOf(board, openSquares), paintPlainly(genome)];
  const weigh = (list) => list.map(([point, output]) => wholeWeight(paint(point, output)));
  const queries = form === 'direct' ? { stamps: [], bases: [], outputs: [] } : queriesFor(game, encoding);
  const [stamps, bases, outputs] = [queries.stamps.map(weigh), weigh(queries.bases), weigh(queries.outputs)];

  function look(position) {
    const view = views[position.turn()] ?? views[0];
    const cells = [];
    position.cells().forEach((state, cell) => (cells[view.cells[cell]] = view.states[state]));
    for (const move of openSquares ? legalMoves(game, position) : []) {
      if (board.targets[move] >= 0)
        cells[view.cells[board.targets[move]]] = view.states[board.states.length + position.turn()];
    }
    return { view, cells, sign: view === views[0] ? 1 : -1 };
  }

  /** What the pieces add to a square, or along one line through it. */
  const sumAt = (cells, square, line) =>
    total(
      cells.map((state, cell) => {
        const [down, across] = [
          squares[square].row - squares[cell].row,
          squares[square].col - squares[cell].col,
        ];
        if (
          Math.max(Math.abs(down), Math.abs(across)) > radius ||
          (line && down * line[1] !== across * line[0])
        )
          return 0;
        const index = (radius + down) * (2 * radius + 1) + radius + across;
        if (form === 'substrate' && !landmarks) return levels[state] * stamps[cell][index];
        return (
          gains[state] * stamps[queries.firstStamps[cell] + kindOf[state] + (line ? kinds.length : 0)][index]
        );
      }),
    );
  const fieldAt = (cells, square) => FULL_LEVEL * bases[square] + sumAt(cells, square);

  const VALUES = {
    patterns: (cells) =>
      f(total(cells.map((state, cell) => levels[state] * fieldAt(cells, cell)))) / SATURATION / 4,
    substrate(cells) {
      const hidden = (cell) => Math.max(-SATURATION, Math.min(SATURATION, fieldAt(cells, cell)));
      const says = cells.map((_, cell) => (hidden(cell) * outputs[cell]) >> READOUT_SHIFT);
      const gated = landmarks ? says.map((say, cell) => (say * levels[cells[cell]]) >> LEVEL_SHIFT) : says;
      return f(total(gated)) / SATURATION;
    },
    direct(cells) {
      const fold = foldOf(board, encoding);
      const zones = zoneNumbers(board, fold);
      const tallies = (landmarks ? landmarksOf(fold) : []).flatMap((_, zone) =>
        kinds.map((_, kind) =>
          total(
            cells.map((state, cell) =>
              zones[cell] === zone && kindOf[state] === kind ? gains[state] / FULL_LEVEL : 0,
            ),
          ),
        ),
      );
      const values = identity(IMAGES).map((image) => {
        const inputs = [];
        const turned = board.symmetries[symmetry ? image % board.symmetries.length : 0];
        cells.forEach((state, cell) => (inputs[turned[cell]] = levels[state] / FULL_LEVEL));
        return paint([...inputs, ...tallies]);
      });
      return f(total(values) / IMAGES);
    },
  };

  return {
    evaluate(position) {
      const { cells, sign } = look(position);
      return sign * VALUES[form](cells);
    },
    worth(position, move) {
      const { cells, view } = look(position);
      const square = view.cells[Math.max(0, board.targets[move])];
      const [a, b, c, d] = LINES.map((line) =>
        lines ? f(f((sumAt(cells, square, line) / UNIT) ** 2) ** 2) : 0,
      );
      return f(f(fieldAt(cells, square)) / UNIT + f(f(a + b) + f(c + d)));
    },
  };
}
