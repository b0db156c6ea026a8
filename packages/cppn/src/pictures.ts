import { KernelMemory } from '@x/core';
import type { Genome } from '@x/neat';
import { checkShape, Painter } from './painting/painter';
import { patternMaker } from './patterns/pattern';
import { sizeOf } from './patterns/pattern-player';
import { type Encoding, foldOf, readEncoding, shapeOf, SQUARES } from './players/encoding';
import { queriesFor, type Query } from './players/queries';
import { type NetworkGame, listsStarts } from './players/pieces';

/** A grid of values, row by row. */
export interface Picture {
  name: string;
  cols: number;
  values: Float32Array;
}

/** Where each cell lies in a picture of the grid, which may have holes; -1 for one off the grid. */
const placesOf = ({ coordinates, cols }: NetworkGame['board']): number[] =>
  coordinates.map((at) => (at ? at.row * cols + at.col : -1));

/** What each cell adds to a direct network's value, by its links straight to the output. */
function directPicture({ board }: NetworkGame, { symmetry }: Encoding, genome: Genome): Picture {
  const values = new Float32Array(board.rows * board.cols);
  const places = placesOf(board);
  const images = board.symmetries.slice(0, symmetry ? undefined : 1);
  for (const { from, to, weight, enabled } of genome.connections) {
    if (enabled && board.coordinates[from] && to === genome.inputs + 1)
      for (const image of images) values[places[image[from]]] += weight / images.length;
  }
  return { name: SQUARES, cols: board.cols, values };
}

/** A function from a network to what it draws for this game: its patterns, or its weights over the board. */
export function pictureMaker(
  game: NetworkGame,
  given: Partial<Encoding> = {},
): (genome: Genome) => Picture[] {
  const { board } = game;
  const encoding = readEncoding(game, given);
  const { inputs, outputs } = shapeOf(game, encoding);
  if (encoding.form === 'direct') return (genome) => [directPicture(game, encoding, genome)];
  if (encoding.form === 'patterns' && listsStarts(game)) {
    const patternOf = patternMaker(sizeOf(board), foldOf(board, encoding));
    return (genome) => [{ name: outputs[0], cols: 2 * sizeOf(board) - 1, values: patternOf(genome) }];
  }

  const queries = queriesFor(game, encoding);
  const places = placesOf(board);
  // A hole shows the square before it.
  const nearestCell = (place: number): number =>
    Math.max(
      0,
      places.findLastIndex((other) => other >= 0 && other <= place),
    );
  const onBoard = (name: string, list: Query[]): [string, number, Query[]] => [
    name,
    board.cols,
    Array.from({ length: board.rows * board.cols }, (_, place) => list[nearestCell(place)]),
  ];
  const around = (name: string, stamp: number): [string, number, Query[]] => [
    name,
    2 * encoding.radius + 1,
    queries.stamps[stamp].toReversed(),
  ];
  const middle = nearestCell((board.rows >> 1) * board.cols + (board.cols >> 1));
  const plans =
    encoding.form === 'patterns'
      ? [...outputs.slice(0, -1).map(around), onBoard(SQUARES, queries.bases)]
      : [onBoard('hidden to output', queries.outputs), around('links from the middle square', middle)];
  const memory = new KernelMemory();
  const painter = new Painter(
    memory,
    plans.flatMap(([, , list]) => list.map(([point]) => point)),
  );
  return (genome) => {
    checkShape(genome, inputs.length, outputs.length);
    let next = painter.paint(genome) / 4;
    return plans.map(([name, cols, list]) => ({
      name,
      cols,
      values: Float32Array.from(list, ([, output]) => memory.floats[next++ + (output * painter.stride) / 4]),
    }));
  };
}
