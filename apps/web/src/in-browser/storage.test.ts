import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { gunzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { jsonOf, temporaryFolder } from '../../../../tests/program';
import {
  browserTest,
  button,
  cell,
  downloaded,
  expectUsable,
  headline,
  hostFolder,
  order,
  secondTab,
  storedAgent,
  tally,
  untilMoves,
  untilSteps,
  upload,
  useChromium,
} from './visit.fixture';

const open = useChromium();
const TWO_AGENTS = {
  'agent.json': storedAgent('board-tic-tac-toe'),
  'agent (1).json': storedAgent('general-pawns'),
};
const names = (page) =>
  page.locator('section:has(> h2:text-is("Yours")) li[data-removed=false] h3').allTextContents();
const link = (page, name) => page.getByRole('link', { name, exact: true });

browserTest('a double click removes one agent, its Undo lasts, and a second tab follows', async () => {
  const page = await open('desktop', '/#/agents');
  const other = await secondTab(page, '/#/agents');
  await other.getByText('Nothing yet').waitFor();
  await upload(page, TWO_AGENTS);
  await other.getByRole('heading', { name: /^Pawns feature-td/ }).waitFor();
  const [newer, older] = await names(other);
  expect(older).toMatch(/^Tic-tac-toe feature-td, \d+\ssteps$/);

  await button(page, `Remove ${newer}`).dblclick();
  await button(page, `Rename ${older}`).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Old faithful');
  await page.keyboard.press('Enter');
  await other.getByRole('heading', { name: 'Old faithful' }).waitFor();
  expect(await names(other)).toEqual(['Old faithful']);
  await page.reload();
  await button(page, 'Undo').dblclick();
  await button(other, `Remove ${newer}`).waitFor();
  await other.getByRole('listitem').getByRole('link', { name: 'Play' }).first().click();
  await headline(other, 'Your move');
  expect(await other.getByLabel('Black player').locator(':checked').textContent()).toBe(newer);
});

browserTest('two tabs train a run each, and one can take over the other’s', async () => {
  const page = await open('desktop', '/#/train');
  await order(page, 'Tic-tac-toe', 'feature-td', { seed: 11 });
  await untilSteps(page, 1);
  const other = await secondTab(page, '/#/train');
  await other.getByText('Learning in another tab.').waitFor();
  await button(other, 'New run').click();
  await order(other, 'Pawns', 'feature-td', { steps: 2 });
  await other.getByText('Finished.').waitFor();

  await other.goto(page.url());
  await button(other, 'Move it here').click();
  await page.getByText('Learning in another tab.').waitFor();
  await button(other, 'Pause').click();
  await page.getByText('Paused.').waitFor();
  await page.reload();
  await page.getByText(/^evoplay train tic-tac-toe .* --seed 11/).waitFor();
  await button(page, 'New run').click();
  await page.getByText(/feature-td, 2\ssteps. Finished/).waitFor();
  await expectUsable(page);
});

browserTest('Carry on outlasts other games, and offers none that was finished or restarted', async () => {
  const page = await open('desktop', '/#/play?game=othello&second=you');
  await cell(page, 'd3').click();
  await headline(page, 'White to move');
  await page.goto('/#/play?game=connect-four&first=trained&second=you');
  await untilMoves(page, 1);
  await page.goto('/#/play?game=tic-tac-toe&second=you&moves=a1.a2.b1');
  await cell(page, 'b2').click();
  await headline(page, 'Cross to move');
  await cell(page, 'c1').click();
  await button(page, 'Play again').click();
  await cell(page, 'a1').and(page.locator('.legal')).click();
  await headline(page, 'Nought to move');
  await button(page, 'Restart').click();
  await link(page, 'Play').click();
  await page.reload();
  await page.getByRole('link', { name: /^Carry on/ }).click();
  await headline(page, 'White to move');
});

browserTest('with storage blocked it says so, and still plays, opens agents and trains', async () => {
  // What Chromium does to a site that may not keep cookies.
  const block = () => {
    const refuse = () => {
      throw new DOMException('Access is denied for this document.', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get: refuse });
    IDBFactory.prototype.open = refuse;
    LockManager.prototype.request = LockManager.prototype.query = async () => refuse();
    ServiceWorkerContainer.prototype.register = async () => refuse();
  };
  const page = await open('phone', '/#/agents', { prepare: (tab) => tab.addInitScript(block) });
  await page.getByText('nothing will be kept').waitFor();
  await upload(page, TWO_AGENTS);
  await page.getByRole('heading', { name: /^Pawns feature-td/ }).waitFor();
  await expectUsable(page);
  await link(page, 'Train').click();
  await order(page, 'Tic-tac-toe', 'feature-td', { steps: 1 });
  await button(page, 'Train further').click();
  await untilSteps(page, 2);
  await button(page, 'Play the champion').click();
  await cell(page, 'b2').tap();
  await untilMoves(page, 2);
  expect(page.url()).toContain('second=file-');
});

browserTest('with storage full a run goes on in memory, and is stored once there is room', async () => {
  const page = await open('desktop', '/icon.svg', { allowedErrors: /404/ });
  const session = await page.context().newCDPSession(page);
  const setQuota = (quotaSize) =>
    session.send('Storage.overrideQuotaForOrigin', { origin: new URL(page.url()).origin, quotaSize });
  await setQuota(1);
  await page.goto('/#/train');
  await order(page, 'Tic-tac-toe', 'feature-td', { steps: 2 });
  await page.getByText('storage is full').waitFor();
  await page.getByText('Finished.').waitFor();
  const file = await downloaded(page, button(page, 'Download'), temporaryFolder());
  expect(JSON.parse(readFileSync(file, 'utf8')).steps).toBe(2);

  await setQuota(1e9);
  await button(page, 'Play the champion').click();
  await page.getByText('storage is full').waitFor({ state: 'hidden' });
  await link(page, 'Train').click();
  await page.reload();
  expect(await tally(page, 'Steps')).toBe(2);
});

browserTest('what version 0.1.0 stored still opens, and its run goes on', async () => {
  const stored = deserialize(gunzipSync(readFileSync(new URL('storage-0.1.0.bin', import.meta.url))));
  const page = await open('desktop', '/icon.svg', { allowedErrors: /404/ });
  await page.evaluate(async ({ local, database }) => {
    Object.assign(localStorage, local);
    const opening = indexedDB.open('keyval-store');
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('keyval');
      for (const [key, value] of Object.entries(database)) store.put(value, key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, stored);
  await page.goto('/');
  await page.getByRole('link', { name: 'Carry on with Tic-tac-toe' }).click();
  await headline(page, 'Your move');
  expect(await page.getByLabel('Nought player').locator(':checked').textContent()).toMatch(
    /^Tic-tac-toe feature-td/,
  );
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');

  await link(page, 'Train').click();
  const file = readFileSync(await downloaded(page, button(page, 'Download'), temporaryFolder()));
  // Of what that version's `train tic-tac-toe --steps 3` writes.
  expect(createHash('sha256').update(file).digest('hex')).toMatch(/^c31f50209792e625/);
  await button(page, 'Train further').click();
  await untilSteps(page, 4);
});

browserTest('an update waits while a run is in progress, and the run outlives it', async () => {
  const folder = temporaryFolder();
  jsonOf(['web', '--out', folder]);
  const { url } = await hostFolder(folder);
  const page = await open('desktop', `${url}#/train`, { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await order(page, 'Tic-tac-toe', 'feature-td', {});
  await untilSteps(page, 1);

  jsonOf(['web', 'pawns', '--out', folder]);
  await page.evaluate(() => navigator.serviceWorker.ready.then((registration) => void registration.update()));
  await page.getByText('A new version is ready').waitFor();
  await untilSteps(page, (await tally(page, 'Steps')) + 1);
  const other = await secondTab(page, url);
  await other.getByRole('heading', { name: 'Opponents that' }).waitFor();
  await button(page, 'Update').click();
  await page.getByText('other tabs first').waitFor();
  await other.close();

  const seen = await tally(page, 'Steps');
  await button(page, 'Update').click();
  await page.getByText('Paused.').waitFor();
  expect(await tally(page, 'Steps')).toBeGreaterThanOrEqual(seen);
  await page.goto(url);
  await page.getByRole('heading', { name: 'Pawns' }).waitFor();
});
