import { type Board, KernelMemory } from '@x/core';
import { setCount, setSize, tableSize, tableStarts, type TupleLayout, weightCount } from '../tuples/layout';
import { linkWithLookups } from '../tuples/link-lookups';
import { compileLookups } from '../tuples/lookups';
import kernel from './audit-kernel.wasm';

/** A pattern that is seen this often counts half, since a rare one is slow to learn. */
const PRIOR_SIGHTINGS = 40;

interface AuditKernel {
  gather(entries: number, half: number, records: number, end: number): void;
}

/** Finds how much of a learner's error some tuples that it lacks would explain. */
export class Audit {
  private readonly memory = new KernelMemory();
  private readonly kernel: AuditKernel;
  private readonly address: number;
  private inbox = { address: 0, bytes: 0 };

  constructor(
    board: Board,
    readonly candidates: TupleLayout,
    sums?: Float32Array,
  ) {
    this.kernel = linkWithLookups(this.memory, kernel, compileLookups(board, candidates));
    this.address = sums ? this.memory.store(sums) : this.memory.allocate(16 * weightCount(candidates));
  }

  sums(): Float32Array {
    return this.memory.floats.subarray(this.address / 4, this.address / 4 + 4 * weightCount(this.candidates));
  }

  /** Takes records that hold errors. All of one game must go to the same half. */
  gather(half: number, errors: Uint8Array): void {
    if (errors.length > this.inbox.bytes)
      this.inbox = { address: this.memory.allocate(2 * errors.length), bytes: 2 * errors.length };
    const { address } = this.inbox;
    this.memory.bytes.set(errors, address);
    this.kernel.gather(this.address, half, address, address + errors.length);
  }

  /** For each tuple, how well its patterns' errors in one half foretell those in the other. Luck adds nothing to that. */
  gains(): number[] {
    const [sums, { candidates }] = [this.sums(), this];
    const [sets, size] = [setCount(candidates), setSize(candidates)];
    return tableStarts(candidates).map((start, index) => {
      const end = start + tableSize(candidates.tuples[index]);
      let gain = 0;
      for (let set = 0; set < sets; set++)
        for (let at = 4 * (set * size + start); at < 4 * (set * size + end); at += 4)
          gain += (sums[at] * sums[at + 1]) / (sums[at + 2] + sums[at + 3] + PRIOR_SIGHTINGS);
      return gain;
    });
  }
}
