import { threadId } from 'node:worker_threads';
import { InputError } from '@x/core';
import { inPlaceRunner } from '@x/runner';
import { threadRunner } from '@x/runner/threads';
import { afterAll, describe, expect, test } from 'vitest';
import { meet, refuse, scale } from './tasks.fixture.js';

const tasks = new URL('./tasks.fixture.js', import.meta.url);
const items = [...new Array(20).keys()];
const threads = threadRunner(tasks, { workers: 2 });
afterAll(() => threads.close());

describe.each([
  ['in place', inPlaceRunner()],
  ['on threads', threads],
])('jobs %s', (_, runner) => {
  test('come back in order', async () => {
    expect(await runner.run(scale, 3, items)).toEqual(items.map((item) => 3 * item));
    expect(await runner.run(scale, 3, [])).toEqual([]);
  });

  test('fail with their own error, and the runner goes on working', async () => {
    await expect(runner.run(refuse, 'input', items)).rejects.toBeInstanceOf(InputError);
    await expect(runner.run(refuse, 'bug', items)).rejects.toThrow('a bug');
    expect(await runner.run(scale, 2, [21])).toEqual([42]);
  });
});

test('two threads work at once', async () => {
  expect(new Set(await threads.run(meet, new Int32Array(new SharedArrayBuffer(8)), [0, 1])).size).toBe(2);
});

describe('a caller that joins in', () => {
  const joinIn = { joinIn: true };

  test('works beside a thread, and only once its own work is done', async () => {
    const arrivals = new Int32Array(new SharedArrayBuffer(8));
    const running = threads.run(meet, arrivals, [0, 1], joinIn);
    expect(arrivals[0]).toBeLessThan(2);
    const ids = await running;
    expect(ids).toContain(threadId);
    expect(new Set(ids).size).toBe(2);
  });

  test('gets the same outputs and errors', async () => {
    expect(await threads.run(scale, 3, items, joinIn)).toEqual(items.map((item) => 3 * item));
    expect(await threads.run(scale, 3, [], joinIn)).toEqual([]);
    await expect(threads.run(refuse, 'input', items, joinIn)).rejects.toBeInstanceOf(InputError);
  });
});

test('a closure is refused on threads, and so is a bad count of them', async () => {
  const closure = () => 1;
  await expect(threads.run(closure, 0, [0])).rejects.toThrow('exports no task named closure');
  expect(() => threadRunner(tasks, { workers: 0 })).toThrow('workers must be');
});
