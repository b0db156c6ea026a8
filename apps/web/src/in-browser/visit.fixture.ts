import axe from 'axe-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { chromiumPath, launchChromium, startServer } from './chromium';

/** The phone is dark, so that both themes are checked too. */
export const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: 'light' },
  phone: { viewport: { width: 360, height: 740 }, colorScheme: 'dark', isMobile: true, hasTouch: true },
};

export const browserTest = (name, body) =>
  test(name, { timeout: 240_000 }, (context) => {
    context.skip(!chromiumPath, 'chromium is not on PATH');
    return body();
  });

/** Gives a function that opens a fresh profile. Its test then fails on any error in the console. */
export function useChromium() {
  let browser;
  let server;
  beforeAll(async () => {
    if (chromiumPath) [browser, server] = await Promise.all([launchChromium(), startServer()]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  return async (screen, link, options = {}) => {
    const context = await browser.newContext({
      ...SCREENS[screen],
      baseURL: server.url,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      ...options,
    });
    context.setDefaultTimeout(90_000);
    const errors = [];
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    context.on('weberror', (problem) => errors.push(problem.error().stack));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(link);
    return page;
  };
}

export async function expectUsable(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const cell = (page, name) => page.locator(`[role=gridcell][aria-label^="${name},"]`);
export const headline = (page, text) => page.locator('.status strong', { hasText: text }).waitFor();
/** Asks the page, since `page.url()` hears of a change late. */
export const movesIn = (page) =>
  page.evaluate(() => new URLSearchParams(location.hash.split('?')[1]).get('moves')?.split('.') ?? []);
export const untilMoves = (page, count) =>
  page.waitForFunction(
    (wanted) => (location.hash.split('moves=')[1]?.split('.').length ?? 0) === wanted,
    count,
  );

/** Plays the first cell that the board offers, until the game ends. It clicks from inside, which is many times quicker. */
export async function playToTheEnd(page) {
  await page.waitForFunction(
    () => {
      const [pass, move, piece] = [
        '.status .primary:not([aria-label])',
        '[aria-label*="legal move"]',
        '[aria-label*="can move"]',
      ].map((selector) => document.querySelector(selector));
      if (pass?.textContent === 'Play again') return true;
      ((document.querySelector('.selected') ? move : piece) ?? move ?? pass)?.click();
      return false;
    },
    undefined,
    { polling: 30 },
  );
  return page.locator('.status strong').textContent();
}
