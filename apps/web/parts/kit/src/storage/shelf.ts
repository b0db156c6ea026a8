import { computed, signal } from '@preact/signals';
import { keysUnder, onWrittenElsewhere, read, write } from './database';

export const DAYS_IN_THE_BIN = 7;
const DAY_MS = 86_400_000;

export interface Label {
  id: string;
  addedAt: number;
  /** A removed thing can be brought back, until the bin is emptied. */
  removedAt?: number;
}

/**
 * The one home of a kind of thing that the user keeps. Each has a small label, which every tab holds and follows,
 * and a body, which is read when it is needed. A tab writes only the things that it changes.
 */
export class Shelf<Item extends Label, Body> {
  private readonly labels = signal<Record<string, Item | undefined>>({});
  /** Newest first, those in the bin included. */
  readonly all = computed(() =>
    Object.values(this.labels.value)
      .filter((item) => item !== undefined)
      .sort((a, b) => b.addedAt - a.addedAt),
  );
  readonly kept = computed(() => this.all.value.filter(({ removedAt }) => !removedAt));

  constructor(private readonly prefix: string) {
    onWrittenElsewhere((key) => key.startsWith(prefix) && this.refresh(key));
  }

  async load(): Promise<void> {
    await Promise.all((await keysUnder(this.prefix)).map((key) => this.refresh(key)));
    await this.emptyBin(Date.now() - DAYS_IN_THE_BIN * DAY_MS);
  }

  find(id: string): Item | undefined {
    return this.all.value.find((item) => item.id === id);
  }

  body(id: string): Promise<Body | undefined> {
    return read(id);
  }

  /** The label shows once the write has ended, so a reload takes away nothing that was seen. */
  async put(item: Item, body?: Body): Promise<boolean> {
    const isStored = await write({
      [this.prefix + item.id]: item,
      ...(body !== undefined && { [item.id]: body }),
    });
    this.show(item.id, item);
    return isStored;
  }

  async change(id: string, changes: Partial<Item> | Partial<Label>): Promise<void> {
    const item = this.find(id);
    if (!item) return;
    this.show(id, { ...item, ...changes });
    await write({ [this.prefix + id]: this.find(id) });
  }

  async erase(id: string): Promise<void> {
    this.show(id, undefined);
    await write({ [this.prefix + id]: undefined, [id]: undefined });
  }

  async emptyBin(before = Infinity): Promise<void> {
    for (const { id, removedAt } of this.all.value) if (removedAt && removedAt < before) await this.erase(id);
  }

  private async refresh(key: string): Promise<void> {
    this.show(key.slice(this.prefix.length), await read<Item>(key));
  }

  private show(id: string, item: Item | undefined): void {
    this.labels.value = { ...this.labels.value, [id]: item };
  }
}
