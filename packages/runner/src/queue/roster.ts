import type { ChainableCommander, Redis } from 'ioredis';
import { EXPIRY_SECONDS } from './protocol';

/** A pipeline hands back its commands' errors, where a command throws its own. */
export async function runAll(commands: ChainableCommander): Promise<void> {
  const error = (await commands.exec())?.find(([failure]) => failure)?.[0];
  if (error) throw error;
}

export const renew = (redis: Redis, keys: readonly string[]): Promise<void> =>
  runAll(redis.pipeline(keys.map((key) => ['expire', key, EXPIRY_SECONDS])));

/** Who is there, runs or workers. Each renews a card that lapses by Redis's clock, so no other clocks need agree. */
export class Roster<Card> {
  constructor(
    private readonly redis: Redis,
    private readonly key: string,
  ) {}

  private readonly keyOf = (id: string): string => `${this.key}:${id}`;

  sign(id: string, card: Card, seconds: number): Promise<void> {
    const { redis, key } = this;
    return runAll(
      redis
        .pipeline()
        .set(this.keyOf(id), JSON.stringify(card), 'EX', seconds)
        .sadd(key, id)
        .expire(key, EXPIRY_SECONDS),
    );
  }

  withdraw(id: string): Promise<void> {
    return runAll(this.redis.pipeline().del(this.keyOf(id)).srem(this.key, id));
  }

  async read(): Promise<Map<string, Card>> {
    const ids = await this.redis.smembers(this.key);
    const cards = ids.length > 0 ? await this.redis.mget(ids.map(this.keyOf)) : [];
    const lapsed = ids.filter((_, index) => cards[index] === null);
    if (lapsed.length > 0) await this.redis.srem(this.key, lapsed);
    return new Map(cards.flatMap((card, index) => (card === null ? [] : [[ids[index], JSON.parse(card)]])));
  }
}
