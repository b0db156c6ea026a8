import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hasRedis, lastingKeys, startRedis } from '../../../../tests/redis';
import { inPlaceRunner } from '..';
import { queueRunner, serveQueue } from '.';

const until = (condition) => vi.waitUntil(condition, { timeout: 60_000 });
const byteAt = (bytes, index) => bytes[index];

async function ownRedis() {
  const redis = await startRedis();
  onTestFinished(redis.kill);
  return redis;
}

/** Either end of a queue, with the notes that it gave. */
async function open(start, url, options) {
  const notes = [];
  const end = await start(url, { version: '1', onNote: (note) => notes.push(note), ...options });
  onTestFinished(() => end.close());
  const says = (pattern) => until(() => notes.some((note) => pattern.test(note)));
  return Object.assign(end, { notes, says });
}
const coordinator = (url, options) => open(queueRunner, url, options);
const worker = (url, options) =>
  open(serveQueue, url, { tasks: { byteAt }, runner: inPlaceRunner(), ...options });

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

test('rediss:// names the server, unless it is an address', async () => {
  const names = [];
  const SNICallback = (name, done) => done(new Error(String(names.push(name))));
  const port = await listen(createTlsServer({ SNICallback }));
  for (const host of ['localhost', '127.0.0.1'])
    await expect(queueRunner(`rediss://${host}:${port}`, { version: '1' })).rejects.toThrow(
      'cannot use Redis',
    );
  expect(names).toEqual(['localhost']);
});

describe.skipIf(!hasRedis)('on a real Redis', () => {
  test('shared input travels once a batch, and a finished run leaves nothing', async () => {
    const redis = await ownRedis();
    const [server, runner] = [await worker(redis.url), await coordinator(redis.url)];
    const bytes = Uint8Array.from({ length: 1_000_000 }, (_, index) => index % 251);
    const items = Array.from({ length: 40 }, (_, index) => index);
    expect(await runner.run(byteAt, bytes, items)).toEqual(items);
    for (const way of ['input', 'output'])
      expect(Number(redis.ask('info', 'stats').match(`total_net_${way}_bytes:(\\d+)`)[1])).toBeLessThan(
        2 * bytes.length,
      );
    await runner.close();
    await until(() => redis.ask('keys', 'bull:*').trim() === '');
    expect([...server.notes, ...runner.notes]).toEqual([]);
  });

  test('stale workers are turned away, and the run waits for one that fits', async () => {
    const { url } = await ownRedis();
    const [old, bare] = [await worker(url, { version: '0' }), await worker(url, { tasks: {} })];
    const runner = await coordinator(url);
    const outputs = runner.run(byteAt, [7, 8], [1, 0]);
    await runner.says(/Turned away .* version "0"/);
    await runner.says(/Turned away .* no task "byteAt"/);
    await runner.says(/No worker for this run/);
    await Promise.all([old, bare].map((stale) => stale.says(/Leaving a run/)));
    await worker(url);
    expect(await outputs).toEqual([8, 7]);
  });

  test('a run that is waiting says so again when the worker that comes is stale', async () => {
    const { url } = await ownRedis();
    const runner = await coordinator(url);
    await worker(url, { version: '0' });
    await runner.says(/No worker for this run/);
    expect(runner.notes.map((note) => note.slice(0, 13))).toEqual([
      'No worker is ',
      'Turned away t',
      'No worker for',
    ]);
  });

  test('needs no admin rights, and counts only the threads in its own database', async () => {
    const redis = await ownRedis();
    redis.ask('acl', 'setuser', 'plain', 'on', '>word', '~*', '+@all', '-@admin', '-@dangerous', '-client');
    const url = redis.url.replace(/\/\/.*@/, '//plain:word@');
    const server = await worker(`${url}/1`, { runner: { ...inPlaceRunner(), workers: 3 } });
    await worker(`${url}/2`);
    const runner = await coordinator(`${url}/1`);
    expect(runner.workers).toBe(3);
    expect(await runner.run(byteAt, [7], [0])).toEqual([7]);
    expect([...server.notes, ...runner.notes]).toEqual([]);
  });

  test('a worker tells of the errors that BullMQ meets', async () => {
    const redis = await ownRedis();
    redis.ask('acl', 'setuser', 'plain', 'on', '>word', '~*', '+@all', '-@scripting');
    const server = await worker(redis.url.replace(/\/\/.*@/, '//plain:word@'));
    await coordinator(redis.url);
    await server.says(/Trouble with the queue .* NOPERM/);
  });

  test('jobs that nobody takes would expire', async () => {
    const redis = await ownRedis();
    (await coordinator(redis.url)).run(byteAt, [7], [0, 0]).catch(() => undefined);
    await until(() => /:0-1$/m.test(redis.ask('keys', '*')) && lastingKeys(redis).length === 0);
    expect(redis.ask('keys', '*:wait')).toContain('bull:');
  });

  test('both ends notice a Redis that goes silent, and carry on once it speaks', async () => {
    const redis = await ownRedis();
    const { port } = new URL(redis.url);
    const links = [];
    let isSilent = false;
    const relay = createServer((near) => {
      const far = connect(port, '127.0.0.1');
      for (const socket of [near, far]) socket.on('error', () => undefined);
      links.push(near, far);
      if (!isSilent) near.pipe(far).pipe(near);
    });
    const url = redis.url.replace(/\d+$/, await listen(relay));
    const [server, runner] = [await worker(url), await coordinator(url)];
    await runner.run(byteAt, [7], [0]);
    isSilent = true;
    for (const socket of links) socket.unpipe();
    const outputs = runner.run(byteAt, [8], [0]);
    await Promise.all([server, runner].map((end) => end.says(/Lost Redis/)));
    isSilent = false;
    expect(await outputs).toEqual([8]);
    await Promise.all([server, runner].map((end) => end.says(/is back/)));
  });
});
