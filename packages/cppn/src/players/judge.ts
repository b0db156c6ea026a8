import type { KernelMemory, RulesKernel } from '@x/core';
import type { Genome } from '@x/neat';
import type { Encoding } from './encoding';
import { type NetworkGame, viewsOf } from './pieces';

/** Networks' opinions of the position that some rules hold. The functions without a genome are WebAssembly. */
export interface Judge {
  /** Puts a network in a numbered seat, in place of whoever had it, and returns the seat's address. */
  seat(number: number, genome: Genome): number;
  use(address: number): void;
  /** For the first player. */
  evaluate(): number;
  /** Where moves are squares, patterns choose among them without looking ahead. */
  policy?: { choose(): number; worth(move: number): number };
}

interface Watcher {
  initChanges(list: number, cellBytes: number, views: number): void;
  initOpenSquares(copy: number, targets: number, list: number, firstState: number): void;
}

/** Links a kernel that keeps up with the changes of the cells. `cellBytes` is the room that a view's cells take. */
export function linkWatcher<Kernel>(
  memory: KernelMemory,
  kernel: string,
  { board, moveRange }: NetworkGame,
  { openSquares }: Encoding,
  functions: RulesKernel['functions'] | object,
): { linked: Kernel; cellBytes: number } {
  const cellBytes = 16 * Math.ceil(board.coordinates.length / 16);
  const linked = memory.link<Kernel & Watcher>(kernel, functions);
  linked.initChanges(memory.allocate(4 * cellBytes), cellBytes, viewsOf(board).length);
  if (openSquares) {
    const targets = memory.store(Int32Array.from(board.targets ?? []));
    linked.initOpenSquares(
      memory.allocate(cellBytes),
      targets,
      memory.allocate(4 * moveRange),
      board.states.length,
    );
  }
  return { linked, cellBytes };
}

/** A function that gives a numbered seat so many zeros, reusing its memory where they fit. */
export function seating(memory: KernelMemory): (number: number, bytes: number) => number {
  const seats: { address: number; room: number }[] = [];
  return (number, bytes) => {
    const room = seats[number]?.room ?? 0;
    if (bytes > room) seats[number] = { address: memory.allocate(bytes + room), room: bytes + room };
    const { address } = seats[number];
    memory.bytes.fill(0, address, address + bytes);
    return address;
  };
}
