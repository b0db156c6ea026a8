import { identity, type KernelMemory, type RulesKernel } from '@x/core';
import { checkShape, linkRun, programBytes, slotCount, writeProgram } from '../painting/painter';
import { IMAGES } from './constants';
import kernel from './direct-kernel.wasm';
import type { Encoding } from './encoding';
import { type Judge, linkWatcher, seating } from './judge';
import { type NetworkGame, piecesOf, viewsOf } from './pieces';

interface DirectKernel extends Pick<Judge, 'use' | 'evaluate'> {
  init(tables: number, cells: number, states: number): void;
}

const HEADER_BYTES = 16;
const STRIDE = 4 * IMAGES;

/** A network with an input for each cell. Its value is the mean over the board's mirror images. */
export function directJudge(
  game: NetworkGame,
  { symmetry }: Encoding,
  rules: RulesKernel,
  memory: KernelMemory,
): Judge {
  const { board } = game;
  const cellCount = board.coordinates.length;
  const { empty, levels } = piecesOf(game);
  const views = viewsOf(board);
  const images = identity(IMAGES).map(
    (image) => board.symmetries[symmetry ? image % board.symmetries.length : 0],
  );
  const tables = views.flatMap((view) => [
    ...view.cells.flatMap((cell) => images.map((image, lane) => image[cell] * STRIDE + 4 * lane)),
    ...view.states.map((state) => levels[state]),
  ]);
  const { linked, cellBytes } = linkWatcher<DirectKernel>(memory, kernel, board, {
    ...rules.functions,
    run: linkRun(memory),
  });
  linked.init(memory.store(Int32Array.from(tables)), cellCount, levels.length);
  const seatFor = seating(memory);

  return {
    seat(number, genome) {
      checkShape(genome, cellCount, 1);
      const viewBytes = cellBytes + slotCount(genome) * STRIDE;
      const address = seatFor(number, HEADER_BYTES + views.length * viewBytes + programBytes(genome));
      memory.words.set([viewBytes, (slotCount(genome) - 1) * STRIDE], address / 4);
      let at = address + HEADER_BYTES;
      for (let view = 0; view < views.length; view++, at += viewBytes) {
        const bias = (at + cellBytes + cellCount * STRIDE) / 4;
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
