import { leafOf } from './paths';
import type { Leaf } from './reading';

const MAX_REMEMBERED = 4096;
/** The table has null, false and true, then each letter below this code, then each whole number from minus half of it. */
const SPAN = 256;

/** Remembers a number from 0 for each value. What squares mostly hold is found in a table, with no hashing. */
export class LeafMemo {
  private readonly table = new Int32Array(3 + 2 * SPAN).fill(-1);
  private readonly others = new Map<Leaf, number>();

  constructor(private readonly compute: (leaf: Leaf) => number) {}

  of(value: unknown): number {
    const slot = slotOf(value);
    const known = slot < 0 ? -1 : this.table[slot];
    return known >= 0 ? known : this.find(leafOf(value), slot);
  }

  private find(leaf: Leaf, slot: number): number {
    let found = this.others.get(leaf);
    if (found !== undefined) return slot < 0 ? found : (this.table[slot] = found);
    found = this.compute(leaf);
    if (this.others.size < MAX_REMEMBERED) this.others.set(leaf, found);
    return found;
  }
}

function slotOf(value: unknown): number {
  if (typeof value === 'number') {
    const shifted = (value | 0) + SPAN / 2;
    return (value | 0) === value && shifted >= 0 && shifted < SPAN ? 3 + SPAN + shifted : -1;
  }
  if (typeof value === 'string')
    return value.length === 1 && value.charCodeAt(0) < SPAN ? 3 + value.charCodeAt(0) : -1;
  if (value === null || value === undefined) return 0;
  return value === false ? 1 : value === true || typeof value === 'object' ? 2 : -1;
}
