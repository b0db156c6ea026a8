// Playwright drives only a Firefox of its own making. Puppeteer speaks WebDriver BiDi, which any Firefox does.
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../../../tests/program';
import { findProgram, startServer } from './chromium';

const executablePath = findProgram('firefox-esr') ?? findProgram('firefox');

test(
  'in Firefox it plays, opens a module, trains it, survives a reload and plays the champion',
  { timeout: 400_000 },
  async ({ skip }) => {
    skip(!executablePath, 'firefox-esr is not on PATH');
    const server = await startServer();
    onTestFinished(server.stop);
    const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 1000 });
    page.setDefaultTimeout(120_000);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));

    const find = (selector, text = '') =>
      page.waitForFunction(
        (wanted, words) =>
          [...document.querySelectorAll(wanted)].find(({ textContent }) => textContent.includes(words)),
        { polling: 100 },
        selector,
        text,
      );
    const click = async (selector, text) => (await find(selector, text)).click();
    const untilMoves = (count) =>
      page.waitForFunction(
        (wanted) => location.hash.split('moves=')[1]?.split('.').length >= wanted,
        { polling: 100 },
        count,
      );

    await page.goto(server.url);
    await click('.games a', 'Othello');
    await click('[aria-label^="d3, empty, legal"]');
    await untilMoves(2);
    await find('.counters', '3 Black3 White');
    await click('button[aria-disabled=false]', 'Hint');
    await find('.hinted');

    await click('nav a', 'Play');
    await (await find('.own input[type=file]')).uploadFile(join(root, 'examples', 'games', 'kalah.js'));
    await click('a', 'Train an opponent');
    await click('button[aria-disabled=false]', 'Start training');
    await find('.curves svg');
    await page.reload();
    await find('.lede', 'Paused.');
    await click('button', 'Play the champion');
    await click('[role=gridcell][aria-label^="0,"].legal');
    await untilMoves(2);
    expect(await page.evaluate(() => location.hash)).toMatch(/game=own%2Fkalah.*second=file-/);
    expect([errors, await page.$('.notice[data-error], .banner .note')]).toEqual([[], null]);
  },
);
