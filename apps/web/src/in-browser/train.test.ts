import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { jsonOf, temporaryFolder } from '../../../../tests/program';
import { chromiumPath, startServer } from './chromium';
import {
  browserTest,
  button,
  downloaded,
  expectUsable,
  order,
  playToTheEnd,
  SCREENS,
  storedAgent,
  tally,
  untilSteps,
  upload,
  useChromium,
} from './visit.fixture';

const open = useChromium();

describe.each(Object.keys(SCREENS))('on a %s', (screen) => {
  browserTest(
    'a run learns, survives a reload, is played, and has the bytes of the command line',
    async () => {
      const page = await open(screen, '/#/train');
      await order(page, 'Pawns', 'feature-td', { workers: 2, seed: 7, lambda: 0.6 });
      await untilSteps(page, 12);
      const seen = await tally(page, 'Steps');
      await page.reload();
      await page.getByText('Paused.').waitFor();
      expect(await tally(page, 'Steps')).toBeGreaterThanOrEqual(seen);
      const restored = await tally(page, 'Steps');
      await button(page, 'Resume').click();
      await untilSteps(page, restored + 1);
      await button(page, 'Pause').click();
      await page.getByText('Paused.').waitFor();
      expect(await tally(page, 'Against random moves')).toBeGreaterThan(85);
      await page.locator('.heat-map svg').waitFor();
      await expectUsable(page);

      const folder = temporaryFolder();
      const file = await downloaded(page, button(page, 'Download'), folder);
      const command = (await page.getByText(/^evoplay train/).textContent()).split(' ').slice(1);
      const [{ agent }] = jsonOf([...command, '--no-tests', '--workers', '1', '--out', join(folder, 'run')]);
      expect(readFileSync(file, 'utf8')).toBe(readFileSync(agent, 'utf8'));

      await button(page, 'Play the champion').click();
      await page.waitForURL(/second=file-/);
      expect(await playToTheEnd(page)).toMatch(/wins?/);
    },
  );

  browserTest('files move both ways, names stay text, and bad files get a message', async () => {
    const page = await open(screen, '/#/agents');
    const text = storedAgent('paper-network-connect-four');
    for (const [bad, message] of [
      [text.slice(0, 500), 'truncated or damaged'],
      ['{}', 'not an agent file'],
      [storedAgent('tuples-hex'), 'whose rules are not here'],
      [text.replace(/"weights":"....../, '"weights":"AAAAAA'), 'do not unpack'],
    ]) {
      await upload(page, { 'bad.json': bad });
      await page.getByRole('alert').getByText(message).waitFor();
      await button(page, 'Dismiss').click();
    }
    const name = '<img src=x onerror=alert(1)>.json';
    await upload(page, {
      [name]: `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`,
    });
    await page.getByRole('heading', { name }).waitFor();
    await expectUsable(page);

    const file = await downloaded(page, button(page, `Download ${name}`), temporaryFolder());
    expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(JSON.parse(text));
    expect(jsonOf(['match', 'connect-four', file, 'random', '--games', '2', '--workers', '1'])[0].games).toBe(
      2,
    );
    await page.getByRole('listitem').getByRole('link', { name: 'Play' }).first().click();
    await page.waitForURL(/second=file-/);
    expect(await playToTheEnd(page)).toMatch(/win|draw/);
  });

  browserTest('after one visit it plays and trains with no server', async () => {
    const server = await startServer();
    const page = await open(screen, server.url, { serviceWorkers: 'allow' })
      .then(
        async (opened) => (await opened.waitForFunction(() => navigator.serviceWorker.controller), opened),
      )
      .finally(server.stop);
    await page.context().setOffline(true);
    await page.goto(`${server.url}agents`);
    await page.getByRole('heading', { name: 'Built in' }).waitFor();
    await page.goto(`${server.url}?ref=x`);
    await page.getByRole('link', { name: /^Connect Four/ }).click();
    expect(await playToTheEnd(page)).toMatch(/win|draw/);
    await page.getByRole('link', { name: 'Train', exact: true }).click();
    await order(page, 'Tic-tac-toe', 'feature-td', { steps: 3 });
    await page.getByText('Finished.').waitFor();
    await page.locator('.curves svg').waitFor();
  });
});

describe('in the whole browser', () => {
  const openWhole = useChromium(chromiumPath);

  browserTest('the site can be installed', async () => {
    const page = await openWhole('phone', '/', { serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  });
});

browserTest('a bad setting is named, and an evolving method shows its insides', async () => {
  const page = await open('phone', '/#/train');
  await order(page, 'Check', 'cppn', { population: 20.5, steps: 4 });
  await page.getByText('population must be auto, or a whole number').waitFor();
  await expectUsable(page);
  await page.getByLabel('population', { exact: true }).fill('20');
  await button(page, 'Start training').click();
  await page.getByText('Finished').waitFor();
  for (const name of [/pattern/i, /species/i, /network/i])
    await page.getByRole('heading', { name }).first().waitFor();
  await expectUsable(page);
  await button(page, 'Play the champion').click();
  await page.getByText(/Score: |perfect score/).waitFor();
});

browserTest('transfer races a moved population against a fresh one', async () => {
  const page = await open('desktop', '/#/transfer');
  await button(page, 'Start the race').click();
  await page.getByRole('img', { name: /Learning curve. Transferred: \d+%. Fresh: \d+%/ }).waitFor();
  const verdict = await page.locator('.verdict:has(strong)').textContent();
  expect(verdict).toMatch(/^(Transferred|Fresh) wins.*transferred population was perfect at generation \d+/);
  await page.getByRole('img', { name: /^Fresh: / }).waitFor();
  expect(await tally(page, 'Best score')).toBe(100);
  await expectUsable(page);
  await page.setViewportSize(SCREENS.phone.viewport);
  await page.reload();
  await page.getByRole('img', { name: /^Transferred: / }).waitFor();
  const box = await page.getByText(verdict).boundingBox();
  expect(box.y + box.height).toBeLessThan(SCREENS.phone.viewport.height);
  await page.getByText('Each tile is one network').first().waitFor();
  await expectUsable(page);
});
