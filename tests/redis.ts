// Shared by the tests and the benchmark.
import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { on, once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

const PASSWORD = 'open sesame@9';

export const hasRedis = !spawnSync('redis-server', ['--version']).error;

export interface TestRedis {
  url: string;
  ask(...command: string[]): string;
  start(): Promise<void>;
  kill(): Promise<unknown>;
}

/** A server of our own on a free local port, which keeps nothing on disk. */
export async function startRedis(
  settings = (port: string): string[] => ['--port', port],
): Promise<TestRedis> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const port = String((probe.address() as AddressInfo).port);
  await once(probe.close(), 'close');
  let server: ChildProcess;
  const redis: TestRedis = {
    url: `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`,
    ask: (...command) =>
      execFileSync('redis-cli', ['-p', port, '--no-auth-warning', '-a', PASSWORD, ...command], {
        encoding: 'utf8',
      }),
    async start() {
      const own = ['--bind', '127.0.0.1', '--save', '', '--requirepass', PASSWORD];
      const { stdout } = (server = spawn('redis-server', [...settings(port), ...own]));
      let log = '';
      for await (const [text] of on(stdout, 'data', { close: ['end'] }))
        if ((log += text).includes('Ready to accept')) return;
      throw new Error(`Redis did not start:\n${log}`);
    },
    kill: async () => server.kill('SIGKILL') && once(server, 'exit'),
  };
  await redis.start();
  return redis;
}

/** The keys that would stay for ever. */
export const lastingKeys = (redis: TestRedis): string[] =>
  redis
    .ask(
      'eval',
      "local found = {} for _, key in ipairs(redis.call('keys', '*')) do if redis.call('ttl', key) == -1 then table.insert(found, key) end end return found",
      '0',
    )
    .split('\n')
    .filter(Boolean);
