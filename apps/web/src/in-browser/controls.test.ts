import { expect } from 'vitest';
import {
  browserTest,
  button,
  cell,
  expectUsable,
  headline,
  movesIn,
  order,
  storedAgent,
  untilMoves,
  upload,
  useChromium,
} from './visit.fixture';

const open = useChromium();
const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.tagName);
/** Black has no move. */
const BEFORE_A_PASS = 'd3.c3.b3.b2.f5.a3.a1.c1';

browserTest('a pause is in the link and outlasts other changes, and Fast ends with its game', async () => {
  const page = await open(
    'desktop',
    '/#/play?game=tic-tac-toe&amp;first=trained&amp;second=search&amp;paused=1&amp;moves=b2',
  );
  await headline(page, 'Paused');
  await page.getByLabel('Cross level').fill('9');
  await page.getByLabel('Nought level').fill('9');
  await button(page, 'Swap sides').click();
  await page.reload();
  await headline(page, 'Paused');
  expect(await movesIn(page)).toEqual(['b2']);
  await button(page, 'Fast').click();
  await button(page, 'Carry on').click();
  await headline(page, 'A draw');
  expect(await page.locator('.status .piece').count()).toBe(2);
  await button(page, 'Play again').press('Enter');
  await page.getByRole('button', { name: 'Fast', pressed: false }).waitFor();
  await headline(page, 'is thinking');
  expect(await focused(page)).not.toBe('BODY');
});

browserTest('Othello keeps the score, and a double click on Pass only passes', async () => {
  const page = await open('desktop', `/#/play?game=othello&moves=${BEFORE_A_PASS}`);
  await headline(page, 'You have no move');
  expect(await page.locator('.counters b').allTextContents()).toEqual(['8', '4']);
  await button(page, 'Pass').dblclick();
  await untilMoves(page, 10);
  expect(page.url()).not.toContain('paused');
  expect(await focused(page)).not.toBe('BODY');
});

browserTest('a square that two pawns can take asks which', async () => {
  const page = await open('phone', '/#/play?game=pawns:rows=4,cols=4&second=you&moves=a1a2.b4b3.c1c2.d4d3');
  await cell(page, 'b3').tap();
  await page.getByText('Several moves end on b3').waitFor();
  await cell(page, 'c2').tap();
  await untilMoves(page, 5);
  expect((await movesIn(page)).at(-1)).toBe('c2b3');
});

browserTest(
  'another board says who plays instead, keeps the focus, and the first brings the agent back',
  async () => {
    const page = await open('desktop', '/#/agents');
    await upload(page, { 'mine.json': storedAgent('paper-network-connect-four') });
    await page
      .getByRole('listitem')
      .filter({ hasText: 'mine.json' })
      .getByRole('link', { name: 'Play' })
      .click();
    const board = page.getByRole('combobox', { name: 'Board' });
    const first = await board.inputValue();
    await board.focus();
    await board.selectOption({ label: '8 × 7' });
    await page
      .getByText(/“mine.json” was trained on another board.* Alpha-beta search plays instead/)
      .waitFor();
    expect([await focused(page), await page.locator('.notice[data-error]').count()]).toEqual(['Board', 0]);
    await board.selectOption(first);
    await page.locator('.note').waitFor({ state: 'hidden' });
    expect(await page.getByLabel('Yellow player').locator(':checked').textContent()).toBe('mine.json');
  },
);

browserTest('a failed download pauses with a plain reason, and can be tried again', async () => {
  const page = await open('desktop', '/#/play?game=tic-tac-toe&moves=b2', {
    prepare: (tab) => tab.route('**/opponents/*', (request) => request.abort()),
    allowedErrors: /Failed to load resource/,
  });
  await page.getByText('The agent “Self-taught” could not be downloaded').waitFor();
  await page.unrouteAll();
  await button(page, 'Carry on').click();
  await untilMoves(page, 2);
});

browserTest(
  'the form shows every error at its field, gives reasons, remembers, and a long step stops',
  async () => {
    const page = await open('phone', '/#/train');
    await order(page, 'Othello', 'feature-td', { steps: 0, lambda: 7, depth: 'deep' });
    await page
      .getByRole('alert')
      .getByText(/Mend 3\ssettings/)
      .waitFor();
    expect(await page.locator('.field:has([aria-invalid=true]) .problem').count()).toBe(3);
    const [field, bar] = await Promise.all(
      [':focus', '.launch'].map((part) => page.locator(part).boundingBox()),
    );
    expect(field.y + field.height).toBeLessThan(bar.y);
    expect(await page.getByLabel('start from').locator('option').allTextContents()).toEqual([
      'Nothing',
      'Self-taught: 8 × 8',
    ]);

    for (const [name, value] of Object.entries({ steps: '', lambda: '', depth: '16' }))
      await page.getByLabel(name, { exact: true }).fill(value);
    await button(page, 'Start training').click();
    await button(page, 'Pause').click();
    await page.getByText('Paused.').waitFor();
    await button(page, 'Resume').click();
    await button(page, 'New run').click();
    await page.getByText(/0\ssteps. Paused/).waitFor();
    await page.reload();
    expect(await page.getByLabel('depth', { exact: true }).inputValue()).toBe('16');
    await page.getByRole('radio', { name: 'Check' }).check();
    await page
      .getByRole('radio', { name: /^mlp-de Not for this game.*one player/, disabled: true })
      .waitFor();
  },
);

browserTest('several bad files are each named, in full', async () => {
  const page = await open('phone', '/#/agents');
  await upload(page, Object.fromEntries([...'abcdefghijkl'].map((name) => [`${name}.json`, 'nonsense'])));
  const last = page.getByText('l.json: This is not an agent file');
  await last.scrollIntoViewIfNeeded();
  const [line, notice] = await Promise.all([last.boundingBox(), page.locator('.notice').boundingBox()]);
  expect([notice.y >= 0, line.y + line.height <= notice.y + notice.height]).toEqual([true, true]);
  await expectUsable(page);
});

browserTest('on a phone the rules and the whole board are in sight, upright and on its side', async () => {
  const page = await open('phone', '/#/play?game=dice-overflow&second=you&moves=b2.d4');
  for (const viewport of [
    { width: 360, height: 640 },
    { width: 740, height: 360 },
  ]) {
    await page.setViewportSize(viewport);
    for (const part of ['.rules', '.board']) {
      const { y, height } = await page.locator(part).boundingBox();
      expect(y + height).toBeLessThanOrEqual(viewport.height);
    }
  }
  // Motion is reduced here, and the chain still shows.
  const bursting = page.waitForFunction(() => document.querySelector('.bursting'), null, { polling: 10 });
  await cell(page, 'b2').tap();
  await bursting;
});
