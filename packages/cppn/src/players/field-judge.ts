import type { KernelMemory, RulesKernel } from '@x/core';
import { checkShape, Painter } from '../painting/painter';
import { FULL_LEVEL, WEIGHT_LIMIT, WEIGHT_SCALE } from './constants';
import { choosesSquares, type Encoding, shapeOf } from './encoding';
import kernel from './field-kernel.wasm';
import { type Judge, linkWatcher, seating } from './judge';
import { type NetworkGame, piecesOf, squaresOf, viewsOf } from './pieces';
import { queriesFor, type Query } from './queries';

interface FieldKernel extends NonNullable<Judge['policy']> {
  init(tables: number, targets: number, list: number, ...sizes: number[]): void;
  use(address: number): void;
  evaluatePatterns(): number;
  evaluateSubstrate(): number;
}

const padded = (count: number): number => 4 * Math.ceil(count / 4);

export const wholeWeight = (value: number): number =>
  Math.round(WEIGHT_SCALE * Math.max(-WEIGHT_LIMIT, Math.min(WEIGHT_LIMIT, value)));

/** Patterns and substrates. Sizes and places are in words here, and in bytes in the kernel. */
export function fieldJudge(
  game: NetworkGame,
  encoding: Encoding,
  rules: RulesKernel,
  memory: KernelMemory,
): Judge {
  const { board } = game;
  const { radius, lines, openSquares } = encoding;
  const isPatterns = encoding.form === 'patterns';
  const isGated = !isPatterns && encoding.landmarks === true;
  const { empty, levels, kinds, kindOf, gains } = piecesOf(game, openSquares);
  const queries = queriesFor(game, encoding);
  const { inputs, outputs } = shapeOf(game, encoding);
  const [views, squares] = [viewsOf(board, openSquares), squaresOf(board)];
  const { linked, cellBytes } = linkWatcher<FieldKernel>(memory, kernel, game, encoding, rules.functions);

  // The field has a margin, so that a stamp never needs clipping.
  const side = 2 * radius + 1;
  const rows = Math.max(...squares.map(({ row }) => row)) + side;
  const rowSize = padded(board.cols + side - 1);
  const [stampSize, viewSize] = [
    side * padded(side),
    cellBytes / 4 + (lines ? 5 : isGated ? 2 : 1) * rows * rowSize,
  ];
  const places = squares.map(({ row, col }) => (row + radius) * rowSize + col + radius);
  const tables = views.flatMap((view) => [
    ...view.cells.flatMap((cell) => [4 * places[cell], 4 * queries.firstStamps[cell] * stampSize]),
    ...view.states.flatMap((state) =>
      isPatterns || isGated
        ? [gains[state], 4 * kindOf[state] * stampSize, levels[state]]
        : [levels[state], 0, 0],
    ),
  ]);
  const [tableAddress, targets] = [tables, board.targets ?? []].map((words) =>
    memory.store(Int32Array.from(words)),
  );
  const list = memory.allocate(4 * game.moveRange);
  linked.init(
    tableAddress,
    targets,
    list,
    squares.length,
    levels.length,
    rows,
    4 * rowSize,
    radius,
    lines ? 4 * kinds.length * stampSize : 0,
    Number(isGated),
  );

  // Mirror images ask for the same point, which is painted once.
  const points = new Map<string, { point: Query[0]; index: number }>();
  const entries: { at: number; index: number; output: number; gain: number }[] = [];
  function ask(at: number, [point, output]: Query, gain: number = 1): void {
    const known = points.get(point.join()) ?? { point, index: points.size };
    points.set(point.join(), known);
    entries.push({ at, index: known.index, output, gain });
  }
  const firstStamp = views.length * viewSize + rows * rowSize;
  views.forEach((_, view) =>
    queries.bases.forEach((query, cell) =>
      ask(view * viewSize + cellBytes / 4 + places[cell], query, FULL_LEVEL),
    ),
  );
  queries.outputs.forEach((query, cell) => ask(views.length * viewSize + places[cell], query));
  queries.stamps.forEach((stamp, number) =>
    stamp.forEach((query, index) =>
      ask(firstStamp + number * stampSize + Math.floor(index / side) * padded(side) + (index % side), query),
    ),
  );
  const painter = new Painter(
    memory,
    [...points.values()].map(({ point }) => point),
  );
  const seatFor = seating(memory);

  return {
    seat(number, genome) {
      checkShape(genome, inputs.length, outputs.length);
      const address = seatFor(number, 4 * (firstStamp + queries.stamps.length * stampSize));
      const painted = painter.paint(genome) / 4;
      const { bytes, words, floats } = memory;
      for (const { at, index, output, gain } of entries)
        words[address / 4 + at] = gain * wholeWeight(floats[painted + (output * painter.stride) / 4 + index]);
      views.forEach((_, view) =>
        bytes.subarray(address + 4 * view * viewSize).fill(empty, 0, squares.length),
      );
      return address;
    },
    use: linked.use,
    evaluate: isPatterns ? linked.evaluatePatterns : linked.evaluateSubstrate,
    policy: choosesSquares(game, encoding.form) ? linked : undefined,
  };
}
