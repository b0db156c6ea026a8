import { identity, type KernelMemory, type RulesKernel } from '@x/core';
import { checkShape, linkRun, programBytes, slotCount, writeProgram } from '../painting/painter';
import { IMAGES } from './constants';
import kernel from './direct-kernel.wasm';
import { type Encoding, foldOf, shapeOf } from './encoding';
import { type Judge, linkWatcher, seating } from './judge';
import { zoneNumbers } from './landmarks';
import { type NetworkGame, piecesOf, viewsOf } from './pieces';

interface DirectKernel extends Pick<Judge, 'use' | 'evaluate'> {
  init(tables: number, cells: number, states: number, tallies: boolean): void;
}

const HEADER_BYTES = 16;
const STRIDE = 4 * IMAGES;

/** A network with an input for each cell, and with landmarks a tally of each kind in each zone. Its value is the mean over the board's mirror images. */
export function directJudge(
  game: NetworkGame,
  encoding: Encoding,
  rules: RulesKernel,
  memory: KernelMemory,
): Judge {
  const { board } = game;
  const cellCount = board.coordinates.length;
  const { symmetry, landmarks = false, openSquares } = encoding;
  const { empty, levels, kinds, kindOf, gains } = piecesOf(game, openSquares);
  const inputCount = shapeOf(game, encoding).inputs.length;
  const views = viewsOf(board, openSquares);
  const zones = landmarks ? zoneNumbers(board, foldOf(board, encoding)) : [];
  const talliesOf = (zone: number): number => (zone < 0 ? -1 : (cellCount + zone * kinds.length) * STRIDE);
  const images = identity(IMAGES).map(
    (image) => board.symmetries[symmetry ? image % board.symmetries.length : 0],
  );
  const tables = views.flatMap((view) => [
    ...view.cells.flatMap((cell) => images.map((image, lane) => image[cell] * STRIDE + 4 * lane)),
    ...view.states.map((state) => levels[state]),
    ...(landmarks ? view.cells.map((cell) => talliesOf(zones[cell])) : []),
    ...(landmarks ? view.states.flatMap((state) => [kindOf[state] * STRIDE, gains[state]]) : []),
  ]);
  const { linked, cellBytes } = linkWatcher<DirectKernel>(memory, kernel, game, encoding, {
    ...rules.functions,
    run: linkRun(memory),
  });
  linked.init(memory.store(Int32Array.from(tables)), cellCount, levels.length, landmarks);
  const seatFor = seating(memory);

  return {
    seat(number, genome) {
      checkShape(genome, inputCount, 1);
      const viewBytes = cellBytes + slotCount(genome) * STRIDE;
      const address = seatFor(number, HEADER_BYTES + views.length * viewBytes + programBytes(genome));
      memory.words.set([viewBytes, (slotCount(genome) - 1) * STRIDE], address / 4);
      let at = address + HEADER_BYTES;
      for (let view = 0; view < views.length; view++, at += viewBytes) {
        const bias = (at + cellBytes + inputCount * STRIDE) / 4;
        memory.bytes.fill(empty, at, at + cellCount);
        memory.floats.fill(1, bias, bias + IMAGES);
      }
      writeProgram(memory, at, genome, STRIDE);
      return address;
    },
    use: linked.use,
    evaluate: linked.evaluate,
  };
}
