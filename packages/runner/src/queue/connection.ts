import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '@x/core';
import { Redis } from 'ioredis';

const CONNECT_MS = 4000;
const RETRY_MS = 500;
const SILENT_SECONDS = 5;
/** A large command is given time to arrive, at this many bytes a second. */
const SLOWEST_LINK = 50_000;

export interface QueueOptions {
  /** A worker takes no jobs from a coordinator whose version is not its own. */
  version: string;
  onNote?(note: string): void;
}

export interface Connection {
  readonly redis: Redis;
  readonly address: string;
  readonly isLost: boolean;
  /** Waits for `work`, but not for a Redis that is lost. */
  unlessLost(work: Promise<unknown>): Promise<void>;
}

/**
 * Reconnects a client that is always asking, once it has heard nothing for a while. The client's own
 * `socketTimeout` would not do: its timer outlives the socket, and fires when this thread was merely busy.
 */
export function reconnectOnSilence(redis: Redis): Redis {
  let [heard, seconds] = [-1, 0];
  const watch = setInterval(() => {
    const { bytesRead = 0, writableLength = 0 } = redis.stream ?? {};
    seconds = bytesRead === heard && redis.status === 'ready' ? seconds + 1 : 0;
    heard = bytesRead;
    if (seconds >= SILENT_SECONDS + writableLength / SLOWEST_LINK) redis.stream.destroy();
  }, 1000).unref();
  return redis.once('end', () => clearInterval(watch));
}

function createClient(url: string): Redis {
  // No message quotes the URL, nor keeps an error of the client as its cause: both may hold the password.
  const refused = new InputError(
    'the queue must be a URL such as redis://localhost:6379 or rediss://:PASSWORD@HOST:6380, with any sign in the password percent-encoded',
  );
  try {
    const { protocol, hostname, pathname, search, hash, href } = new URL(url);
    if (!/^rediss?:$/.test(protocol) || !hostname || !/^\/?\d*$/.test(pathname + search + hash))
      throw refused;
    return new Redis(href, {
      lazyConnect: true,
      maxRetriesPerRequest: null,
      retryStrategy: () => RETRY_MS,
      // The check asks for INFO, which needs admin rights.
      enableReadyCheck: false,
      // Hosted Redis routes by the server's name, which Node does not send unless told to. An address is no name.
      ...(protocol === 'rediss:' && {
        tls: isIP(hostname.replace(/^\[|\]$/g, '')) ? {} : { servername: hostname },
      }),
    });
  } catch {
    throw refused;
  }
}

/** Once connected, a client waits out any failure and then sends what it was given meanwhile. */
export async function connect(url: string, { onNote }: QueueOptions): Promise<Connection> {
  const redis = createClient(url);
  const address = `${redis.options.host}:${redis.options.port}`;
  let problem: string | undefined;
  const onError = ({ message, code }: NodeJS.ErrnoException): void => void (problem ??= message || code);
  redis.on('error', onError);
  // A server that accepts the connection and then says nothing would never fail by itself.
  const answers = await Promise.race([
    redis
      .connect()
      .then(() => redis.ping())
      .catch((error: Error) => error.message.startsWith('LOADING') || onError(error)),
    sleep(CONNECT_MS, false, { ref: false }),
  ]);
  if (problem !== undefined || !answers) {
    redis.disconnect();
    throw new InputError(`cannot use Redis at ${address}: ${problem ?? 'it does not answer'}`);
  }

  let isLost = false;
  function onAnswer(): void {
    if (isLost) onNote?.(`Redis at ${address} is back.`);
    isLost = false;
  }
  redis.on('reconnecting', () => {
    if (!isLost) onNote?.(`Lost Redis at ${address}; waiting for it to come back.`);
    isLost = true;
  });
  redis.on('ready', () => redis.ping().then(onAnswer, () => redis.status === 'ready' && onAnswer()));
  return {
    redis: reconnectOnSilence(redis),
    address,
    get isLost() {
      return isLost;
    },
    async unlessLost(work) {
      let isDone = false;
      const done = work.finally(() => (isDone = true)).catch(() => undefined);
      while (!isDone && !isLost) await Promise.race([done, sleep(100)]);
    },
  };
}

/** Does `action` again and again, `pauseMs` apart, until the function that it returns is called. */
export function repeat(
  pauseMs: number,
  action: () => Promise<unknown>,
  onError: (error: Error) => void,
): () => void {
  let isStopped = false;
  void (async () => {
    for (let pause = pauseMs; ;) {
      if (pause > 0) await sleep(pause, undefined, { ref: false });
      if (isStopped) return;
      pause = await action().then(
        () => pauseMs,
        (error) => (isStopped || onError(error), RETRY_MS),
      );
    }
  })();
  return () => void (isStopped = true);
}
