import { expect } from 'vitest';
import { browserTest, cell, headline, movesIn, untilMoves, useChromium } from './visit.fixture';

const open = useChromium();
const ONE_FROM_THE_END = '/#/play?game=tic-tac-toe&second=you&seed=1&moves=a1.a2.b1.b2';

browserTest('the link holds the last move by the time that the page shows it', async () => {
  const page = await open('desktop', ONE_FROM_THE_END);
  await headline(page, 'Cross to move');
  await page.evaluate(() =>
    new MutationObserver(() => {
      if (document.querySelector('.status').textContent.includes('wins')) window.atTheEnd ??= location.hash;
    }).observe(document.body, { subtree: true, childList: true, characterData: true }),
  );
  await cell(page, 'c1').click();
  await headline(page, 'Cross wins');
  expect(await page.evaluate(() => window.atTheEnd)).toMatch(/moves=a1.a2.b1.b2.c1$/);
});

browserTest('the link catches up after the browser has refused a change of address', async () => {
  const page = await open('desktop', ONE_FROM_THE_END);
  await headline(page, 'Cross to move');
  await page.evaluate(() => {
    for (let count = 0; count < 1000; count++) history.replaceState(null, '', location.href);
    document.querySelector('[aria-label^="c1,"]').click();
    window.refused = !location.hash.endsWith('c1');
  });
  await untilMoves(page, 5);
  expect([await page.evaluate(() => window.refused), (await movesIn(page)).at(-1)]).toEqual([true, 'c1']);
});
