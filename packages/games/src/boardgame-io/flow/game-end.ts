import type { Caller } from './caller';
import type { Ctx, Hook } from './types';

/**
 * boardgame.io asks `endIf` four times a turn, and it is often the slowest part of a game. This asks again only
 * when `G` may have changed, or a field of `ctx` that it read has.
 */
export class GameEnd {
  private readonly keys: (keyof Ctx)[] = [];
  private readonly values: unknown[] = [];
  private count = 0;
  private askedAt = -1;
  private answer: unknown;
  /** A `ctx` that notes what is read from it. */
  private watched: object | undefined;

  constructor(
    private readonly caller: Caller,
    private readonly endIf: Hook | undefined,
  ) {}

  /** What the game ends with, if it does. */
  check(): unknown {
    const { caller, endIf } = this;
    if (!endIf || this.isCurrent()) return this.answer;
    const { rolls } = caller;
    const ctx = (this.watched ??= this.watch());
    this.count = 0;
    this.answer = caller.isOldStyle ? endIf(caller.G, ctx) : endIf(caller.context(undefined, ctx as Ctx));
    this.askedAt = caller.rolls === rolls ? caller.changes : -1;
    return this.answer;
  }

  /** Whether the game goes on, whatever becomes of `ctx`. */
  ignoresCtx(): boolean {
    return !this.endIf || (this.count === 0 && !this.answer && this.isCurrent());
  }

  private isCurrent(): boolean {
    const { ctx, changes } = this.caller;
    if (this.askedAt !== changes) return false;
    for (let index = 0; index < this.count; index++)
      if (ctx[this.keys[index]] !== this.values[index]) return false;
    return true;
  }

  private read(key: keyof Ctx): unknown {
    const { ctx, reads } = this.caller;
    const place = this.keys.indexOf(key);
    if (place < 0 || place >= this.count) {
      this.keys[this.count] = key;
      this.values[this.count++] = ctx[key];
      reads?.add(key);
    }
    return ctx[key];
  }

  private watch(): object {
    const { caller } = this;
    const watched = {};
    for (const key of Object.keys(caller.isOldStyle ? caller.context() : caller.ctx)) {
      const get =
        key in caller.ctx ? () => this.read(key as keyof Ctx) : () => Reflect.get(caller.context(), key);
      Object.defineProperty(watched, key, { get, enumerable: true });
    }
    return watched;
  }
}
