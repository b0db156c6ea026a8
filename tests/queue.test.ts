import { execFileSync } from 'node:child_process';
import { appendFileSync, copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { evoplay, temporaryFolder } from './program';
import { hasRedis, lastingKeys, startRedis } from './redis';
import { agentIn, ageLock, launch, tripping, until, writeTrippingGame } from './running';

if (!hasRedis) console.warn('Skipping the queue: redis-server is not installed.');

async function ownRedis(settings) {
  const redis = await startRedis(settings);
  onTestFinished(redis.kill);
  return redis;
}

const startWorker = (url, args = [], options) =>
  launch(['worker', '--queue', url, '--workers', '1', ...args], options);

describe.skipIf(!hasRedis)('on a real Redis', () => {
  test('a killed worker, a restarted Redis and a killed coordinator change no byte', async () => {
    const [redis, folder] = [await ownRedis(), temporaryFolder()];
    const game = writeTrippingGame(folder);
    const [whole, out, copy, ...flags] = ['whole', 'out', 'elsewhere.js', 'a', 'b', 'c'].map((name) =>
      join(folder, name),
    );
    copyFileSync(game, copy);
    const args = ['train', game, '--steps', '12', '--no-tests', '--out'];
    expect(evoplay([...args, whole, '--workers', '1']).status).toBe(0);
    const coordinator = launch([...args, out, '--queue', redis.url]);
    await coordinator.says(/No worker is on the queue/);

    // Each of these workers stops dead in a job, so the run cannot end before the test is ready.
    const mishaps = [
      () => undefined,
      () =>
        redis
          .kill()
          .then(() => coordinator.says(/Lost Redis/))
          .then(redis.start),
      () => coordinator.kill(),
    ];
    for (const [index, mishap] of mishaps.entries()) {
      const worker = startWorker(
        redis.url,
        ['--load', copy, '--call-limit', '100'],
        tripping('hang', 40_000, flags[index]),
      );
      await until(() => existsSync(flags[index]));
      await mishap();
      await worker.kill();
    }
    expect(existsSync(join(out, 'agent.json'))).toBe(false);

    ageLock(out);
    const workers = [1, 2].map(() => startWorker(redis.url, ['--load', copy]));
    const resumed = launch(['resume', out, '--queue', redis.url]);
    expect(await resumed.ended).toBe(0);
    expect(agentIn(out)).toBe(agentIn(whole));

    await until(() => lastingKeys(redis).length === 0);
    expect(await Promise.all(workers.map((worker) => worker.kill('SIGTERM')))).toEqual([0, 0]);
    const files = readdirSync(out, { recursive: true }).filter((name) => name.includes('.'));
    const written = [
      ...files.map((name) => readFileSync(join(out, name), 'latin1')),
      ...[coordinator, resumed, ...workers].map((run) => run.stdout + run.stderr),
    ];
    expect(written.filter((text) => text.includes('sesame'))).toEqual([]);
  });

  test('a worker runs only the code that it was given, and outlives a hang in it', async () => {
    const [redis, folder] = [await ownRedis(), temporaryFolder()];
    const [game, other, flag] = [writeTrippingGame(folder), join(folder, 'other.js'), join(folder, 'flag')];
    copyFileSync(game, other);
    appendFileSync(other, `if (process.env.TRIP) writeFileSync(${JSON.stringify(flag)}, '');\n`);
    const worker = startWorker(redis.url, ['--load', game, '--call-limit', '1'], tripping('hang', 40_000));
    const trainOn = (rules, steps) =>
      evoplay(['train', rules, '--steps', steps, '--no-tests', '--queue', redis.url], { cwd: folder });
    const refused = launch(['train', other, '--steps', '1', '--no-tests', '--queue', redis.url], {
      cwd: folder,
    });
    await refused.says(/Turned away the worker .*--load[^]*No worker for this run/);
    const fit = startWorker(redis.url, ['--load', other]);
    expect(await refused.ended).toBe(0);
    await fit.kill();
    expect(existsSync(flag)).toBe(false);
    expect(trainOn(game, '12')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('seems to hang'),
    });

    const file = join(folder, 'experiment.json');
    writeFileSync(
      file,
      JSON.stringify({
        game: 'tic-tac-toe',
        seeds: 2,
        budget: { steps: 2 },
        testGames: 20,
        opponents: ['random', 'arm:*'],
        arms: [{ method: 'feature-td' }, { agent: 'random' }],
      }),
    );
    const finals = (...flags) =>
      JSON.parse(evoplay(['run', file, '--json', ...flags], { cwd: folder }).stdout).finals;
    expect(finals('--queue', redis.url)).toEqual(finals('--workers', '1'));
    expect(await worker.kill('SIGINT')).toBe(0);
  });

  test('TLS works, and what cannot connect says why without the password', async () => {
    const folder = temporaryFolder();
    const [key, certificate] = ['key.pem', 'certificate.pem'].map((name) => join(folder, name));
    const request =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], {
      stdio: 'ignore',
    });
    const redis = await ownRedis((port) => [
      '--port',
      '0',
      '--tls-port',
      port,
      '--tls-cert-file',
      certificate,
      '--tls-key-file',
      key,
      '--tls-auth-clients',
      'no',
    ]);
    const url = redis.url.replace('redis:', 'rediss:');
    const trusting = { cwd: folder, env: { ...process.env, NODE_EXTRA_CA_CERTS: certificate } };
    const trainOn = (queue, options) =>
      evoplay(['train', 'tic-tac-toe', '--steps', '1', '--no-tests', '--queue', queue], options);
    function expectRefusal({ status, stderr }, cause) {
      expect(stderr).toMatch(cause);
      expect(stderr).not.toMatch(/sesame|^\s+at /m);
      expect(status).toBe(2);
    }
    const worker = startWorker(url, [], trusting);
    expect(trainOn(url, trusting).status).toBe(0);
    await worker.kill();
    expectRefusal(trainOn(url, { cwd: folder }), /self.signed certificate/);
    expectRefusal(trainOn(url.replace('open', 'shut'), trusting), /WRONGPASS/);
    expectRefusal(trainOn(url.replace('rediss', 'http'), trusting), /must be a URL such as/);
    await redis.kill();
    expectRefusal(trainOn(url, trusting), /cannot use Redis at 127\.0\.0\.1:\d+: .*ECONNREFUSED/);
  });
});
