import { fileURLToPath } from 'node:url';
import { train } from '@x/lab';
import type { Browser, Page } from 'playwright-core';
import { launchChromium, startServer } from '../apps/web/src/in-browser/chromium';
import { playSize } from './playground-size';
import { type Benchmark, ratioRow, type Row } from './row';

const LONGEST_TASK_MS = 50;
const WATCHING_MS = 8000;
/** Rules in JavaScript get a lower level, so that they make several moves in that time. */
const WATCHED = Object.entries({
  'dice-overflow': 10,
  othello: 10,
  gomoku: 10,
  'four-colours': 7,
  'own/breakthrough': 7,
});
const WORKERS = 2;
/** About ten seconds each. */
const RUNS = [
  { game: 'dice-overflow', title: 'Dice Overflow', method: 'feature-td', steps: 400 },
  { game: 'dice-overflow', title: 'Dice Overflow', method: 'mlp-de', steps: 100 },
  { game: 'othello', title: 'Othello', method: 'neat', steps: 40 },
];

const inChromium = (
  measure: (browser: Browser, open: (link: string) => Promise<Page>) => AsyncGenerator<Row>,
): Benchmark =>
  async function* () {
    const [browser, server] = await Promise.all([launchChromium(), startServer()]);
    try {
      yield* measure(browser, async (link) => {
        const page = await browser.newPage({ serviceWorkers: 'block' });
        page.setDefaultTimeout(300_000);
        await page.goto(server.url + link);
        return page;
      });
    } finally {
      await Promise.all([browser.close(), server.stop()]);
    }
  };

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds by the clock, and of the thread's CPU. */
  dur?: number;
  tdur?: number;
  args: { name?: string };
}

/** The longest task of the page's own thread, by the clock and by CPU time, from Chromium's trace. */
function longestTask(trace: Buffer): [number, number] {
  const events: TraceEvent[] = JSON.parse(String(trace)).traceEvents;
  const pages = events.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = events.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pages.some((page) => page.pid === pid && page.tid === tid),
  );
  if (tasks.length === 0) throw new Error('the trace holds no tasks');
  const longestBy = (time: 'dur' | 'tdur'): number =>
    tasks.reduce((longest, task) => Math.max(longest, task[time] ?? 0), 0) / 1000;
  return [longestBy('dur'), longestBy('tdur')];
}

const OWN_GAME = fileURLToPath(new URL('../examples/games/breakthrough.js', import.meta.url));

/** Agents in every seat, with the heat map on. The trace starts before their files are loaded. */
const responsiveness = inChromium(async function* (browser, open) {
  for (const [game, level] of WATCHED) {
    const page = await open('');
    if (game.startsWith('own/')) {
      await page.locator('input[type=file]').setInputFiles(OWN_GAME);
      await page.locator('.play').waitFor();
    }
    await page.goto(
      `${page.url().split('#')[0]}#/play?game=${game}&agent=you&levels=${`${level}.`.repeat(4)}&seed=1`,
    );
    await page.getByRole('button', { name: 'Heat map' }).click();
    await page.locator('.warm').first().waitFor();
    await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
    await page.evaluate(async (ms) => {
      for (const [seat, list] of [
        ...document.querySelectorAll<HTMLSelectElement>('.seat select').entries(),
      ].reverse()) {
        // The first agent on offer, against search.
        list.value = seat === 0 ? list.options[1].value : 'search';
        list.dispatchEvent(new Event('change'));
        await new Promise((resume) => setTimeout(resume, seat === 0 ? ms : 100));
      }
    }, WATCHING_MS);
    const [longest, costliest] = longestTask(await browser.stopTracing());
    const moves = page.url().split('moves=')[1]?.split('.').length ?? 0;
    await page.close();
    yield {
      what: `Longest main-thread task, ${game} at level ${level}`,
      measured: `${longest.toFixed(1)} ms over ${moves} moves, and ${costliest.toFixed(1)} ms of CPU`,
      target: `${LONGEST_TASK_MS} ms`,
      met: moves > 1 && longest <= LONGEST_TASK_MS,
    };
  }
});

/** From the click to the end, so the page pays for its workers, curve, pictures and saving. Node only trains. */
const trainingSpeed = inChromium(async function* (_, open) {
  for (const { game, title, method, steps } of RUNS) {
    const page = await open('#/train');
    await page.getByRole('radio', { name: title }).check();
    await page.getByRole('radio', { name: new RegExp(`^${method}`) }).check();
    await page.getByText('Settings', { exact: true }).click();
    await page.getByLabel('steps', { exact: true }).fill(String(steps));
    await page.getByLabel('workers', { exact: true }).fill(String(WORKERS));
    await page.getByRole('button', { name: 'Start training' }).click();
    const clicked = performance.now();
    await page.waitForFunction(
      () => document.querySelector('.lede')?.textContent.includes('Finished'),
      null,
      { polling: 50 },
    );
    const pageSeconds = (performance.now() - clicked) / 1000;
    const inSteps = Number(await page.locator('dt:text-is("Seconds") + dd').textContent());
    await page.close();

    const started = performance.now();
    const { games, seconds } = await train({ game, method, steps, workers: WORKERS, tests: false });
    const nodeSeconds = (performance.now() - started) / 1000;
    yield ratioRow(
      `${method} on ${game}, the page against Node`,
      games / pageSeconds,
      games / nodeSeconds,
      'games a second',
      0.7,
    );
    yield { what: '  within its steps alone', measured: `${(seconds / inSteps).toFixed(2)} times` };
  }
});

export const PLAYGROUND: Record<string, Benchmark> = {
  'playground-size': playSize,
  'playground-tasks': responsiveness,
  'playground-training': trainingSpeed,
};
