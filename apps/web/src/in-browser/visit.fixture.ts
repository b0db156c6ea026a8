import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import axe from 'axe-core';
import sirv from 'sirv';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { root, temporaryFolder } from '../../../../tests/program';
import { chromiumPath, launchChromium, lightChromiumPath, startServer } from './chromium';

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
export function useChromium(program = lightChromiumPath) {
  let browser;
  let server;
  beforeAll(async () => {
    if (chromiumPath) [browser, server] = await Promise.all([launchChromium(program), startServer()]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  return async (screen, link, { prepare, allowedErrors = /^$/, ...options } = {}) => {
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
      expect(errors.filter((error) => !allowedErrors.test(error))).toEqual([]);
    });
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(link);
    return page;
  };
}

/** A plain static host, which serves a folder as it stands at each request, under a path. */
export async function hostFolder(folder) {
  const serve = sirv(folder, { dev: true });
  const server = createServer((request, response) =>
    serve(Object.assign(request, { url: request.url.replace('/some/path', '') }), response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => (server.closeAllConnections(), server.close());
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}/some/path/`, stop };
}

/** Bundles a user's own page as the example's is, and serves it. */
export async function servePage(folder, headers) {
  const config = {
    root: folder,
    configFile: join(root, 'examples', 'browser', 'vite.config.js'),
    configLoader: 'native',
    logLevel: 'error',
    build: { outDir: temporaryFolder() },
    preview: { port: 0, headers },
  };
  await build(config);
  const server = await preview(config);
  onTestFinished(() => server.close());
  return server.resolvedUrls.local[0];
}

export async function secondTab(page, link) {
  const tab = await page.context().newPage();
  await tab.goto(link);
  return tab;
}

export const storedAgent = (name) => readFileSync(join(root, 'tests', 'agents', `${name}.json`), 'utf8');

/** Takes files as their texts by their names. */
export const upload = (page, files) =>
  page.locator('input[type=file]').setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    })),
  );

export async function downloaded(page, click, folder) {
  const [download] = await Promise.all([page.waitForEvent('download'), click.click()]);
  await download.saveAs(join(folder, download.suggestedFilename()));
  return join(folder, download.suggestedFilename());
}

export async function order(page, game, method, settings) {
  await page.getByRole('radio', { name: game }).check();
  await page.getByRole('radio', { name: new RegExp(`^${method}`) }).check();
  await page.getByText('Settings', { exact: true }).click();
  for (const [name, value] of Object.entries({ workers: 1, ...settings }))
    await page.getByLabel(name, { exact: true }).fill(String(value));
  await button(page, 'Start training').click();
}

export const tally = async (page, name) =>
  parseFloat((await page.locator(`dt:text-is("${name}") + dd`).first().textContent()).replaceAll(',', ''));

export const untilSteps = (page, least) =>
  page.waitForFunction(
    (wanted) =>
      [...document.querySelectorAll('dt')].some(
        (term) => term.textContent === 'Steps' && term.nextSibling.textContent.replaceAll(',', '') >= wanted,
      ),
    least,
    { polling: 100 },
  );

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
  // The pauses that let an eye follow a chain or a roll are cut short.
  await page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (run, ms, ...inputs) => wait(run, ms > 200 && ms < 1000 ? 20 : ms, ...inputs);
  });
  await page.waitForFunction(
    () => {
      const [pass, move, piece, listed] = [
        '.status .primary:not([aria-label])',
        '[aria-label*="legal move"]',
        '[aria-label*="can move"]',
        '.move[aria-disabled=false]',
      ].map((selector) => document.querySelector(selector));
      if (pass?.textContent === 'Play again') return true;
      (listed ?? (document.querySelector('.selected') ? move : piece) ?? move ?? pass)?.click();
      return false;
    },
    undefined,
    { polling: 30 },
  );
  return page.locator('.status strong').textContent();
}
