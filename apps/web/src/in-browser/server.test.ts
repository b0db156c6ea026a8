import { get } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { evoplay } from '../../../../tests/program';
import { startServer } from './chromium';

/** Unlike `fetch`, it sends the path as it is written. */
const statusOf = (host, port, path) =>
  new Promise((resolve) =>
    get({ host, port, path }, (response) => resolve(response.resume().statusCode)).on('error', ({ code }) =>
      resolve(code),
    ),
  );

test('the server gives out the app and nothing else, and says when its port is taken', async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  const { hostname, port } = new URL(server.url);
  expect(hostname).toBe('127.0.0.1');
  const paths = [
    '/',
    '/opponents/othello.json',
    '/../package.json',
    '/%2e%2e/package.json',
    '/src/main.tsx',
    '/assets/',
    '/%',
    '/agents',
  ];
  expect(await Promise.all(paths.map((path) => statusOf(hostname, port, path)))).toEqual([
    200, 200, 404, 404, 404, 404, 404, 200,
  ]);
  expect(evoplay(['web', '--port', port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is in use'),
  });
  expect(evoplay(['web', '--port', '70000'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('65535'),
  });
});
