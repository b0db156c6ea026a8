import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { jsonOf, root, temporaryFolder } from '../../../../tests/program';
import { startServer } from './chromium';
import {
  browserTest,
  button,
  cell,
  downloaded,
  expectUsable,
  headline,
  hostFolder,
  movesIn,
  order,
  playToTheEnd,
  servePage,
  untilMoves,
  upload,
  useChromium,
} from './visit.fixture';

const open = useChromium();
const example = (name) => join(root, 'examples', 'games', name);
const counters = (page) => page.locator('.counters b').allTextContents();

/** Moves with a dot in them, which a link must keep apart. */
const takeAway = (start = '10', extra = '') => `
export const TakeAway = {
  name: 'take-away',
  start: () => ({ left: ${start}, player: 0 }),
  turn: (state) => state.player,
  moves(state) { ${extra} return [1, 2, 3].filter((n) => n <= state.left).map((n) => 'take.' + n); },
  play: (state, move) => ({ left: state.left - move.slice(-1), player: 1 - state.player }),
  result: (state) => (state.left > 0 ? undefined : state.player === 1 ? 1 : -1),
};`;

browserTest(
  'web GAME bundles a project, reloads on a save with the game kept, and shows a slip',
  async () => {
    const project = temporaryFolder();
    const save = (name, text) => writeFileSync(join(project, name), text);
    save('size.ts', 'export const SIZE: number = 10;');
    save('game.css', 'a {}');
    save('game.ts', `import './game.css'; import { SIZE } from './size'; ${takeAway('SIZE')}`);
    const server = await startServer(`${join(project, 'game.ts')}#TakeAway`);
    onTestFinished(server.stop);
    const page = await open('phone', server.url);
    await page.getByLabel('Blue player').selectOption('You');
    await button(page, 'take.3').tap();
    await headline(page, 'Blue to move');
    expect(await counters(page)).toEqual(['7']);
    await expectUsable(page);

    save('size.ts', 'export const SIZE = ;');
    await page.getByText(/size.ts:1: Unexpected/).waitFor();
    save('size.ts', 'export const SIZE = 21;');
    await page.locator('.counters b', { hasText: '18' }).waitFor();
  },
);

browserTest(
  'a written site plays its boardgame.io game and agent by taps, under any path and offline',
  async () => {
    const folder = temporaryFolder();
    jsonOf([
      'web',
      example('kalah-boardgame.js'),
      '--agent',
      join(root, 'examples', 'browser', 'agent.json'),
      '--out',
      folder,
    ]);
    const host = await hostFolder(folder);
    const page = await open('phone', host.url, { serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await headline(page, 'Your move');
    host.stop();
    await page.reload();
    expect(await page.getByLabel('Blue player').locator(':checked').textContent()).toBe('Trained agent');
    await button(page, 'Hint').click();
    await button(page, 'Heat map').click();
    await page.getByRole('gridcell', { name: 'hint' }).waitFor();
    await page.getByRole('gridcell', { name: 'choice 1' }).first().waitFor();
    await expectUsable(page);
    await cell(page, '0').tap();
    await untilMoves(page, 2);
    expect(JSON.parse((await movesIn(page))[0])).toEqual({ move: 'sow', args: [0] });
    await button(page, 'Undo').click();
    await untilMoves(page, 0);
    expect(await playToTheEnd(page)).toBe('Blue wins');
  },
);

browserTest(
  'a chosen module runs only in workers, trains to the bytes of the command, and its lines work',
  async () => {
    const rules = `if (globalThis.document) throw new Error('on the page'); ${takeAway()}`;
    const page = await open('desktop', '/#/play?game=own/take-away');
    await page.getByText('A link never carries code').waitFor();
    await upload(page, { 'game.js': rules });
    await page.getByRole('link', { name: 'Train an opponent' }).click();
    await order(page, 'Take-away', 'feature-td', { steps: 20 });
    await page.getByText('Finished.').waitFor();

    const project = temporaryFolder();
    const file = await downloaded(page, button(page, 'Get the file'), project);
    const [worker, script, command] = await page.locator('.snippet pre').allTextContents();
    const html = `<link rel="icon" href="data:,"><script type="module">import { reply } from './page.js';
    document.body.textContent = await reply({ left: 10, player: 0 });</script>`;
    for (const [name, text] of Object.entries({
      'game.js': rules,
      'worker.js': worker,
      'page.js': script,
      'index.html': html,
    }))
      writeFileSync(join(project, name), text);
    const [{ agent }] = jsonOf(
      [...command.split(' ').slice(1), '--no-tests', '--workers', '1', '--out', join(project, 'run')],
      { cwd: project },
    );
    expect(readFileSync(file, 'utf8')).toBe(readFileSync(agent, 'utf8'));

    symlinkSync(join(root, 'examples', 'node_modules'), join(project, 'node_modules'), 'junction');
    await page.goto(await servePage(project));
    await page.getByText('take.2').waitFor();
  },
);

browserTest(
  'a fault, a loop and a module that cannot load are each told, and the page lives on',
  async () => {
    const page = await open('desktop', '/');
    await upload(page, { 'a.js': "import x from './x.js';", 'b.js': 'export default {', 'c.ts': '' });
    for (const reason of [
      'a.js: It imports other files',
      'b.js: It is not valid JavaScript',
      'evoplay web c.ts',
    ])
      await page.getByText(reason).waitFor();
    await button(page, 'Dismiss').click();

    await upload(page, { 'game.js': takeAway('10', "if (state.left === 4) throw new Error('four');") });
    await page.getByRole('link', { name: 'Show me' }).click();
    await page
      .getByText(/moves threw "Error: four"/i)
      .first()
      .waitFor();
    expect(await page.locator('.line a').allTextContents()).toEqual(['take.3', 'take.3']);
    await expectUsable(page);
    await page.locator('.line a').last().click();
    await headline(page, 'Blue to move');

    await page.goto('/#/games');
    await upload(page, { 'game.js': takeAway('10', 'while (state.left === 4);') });
    await page.getByRole('link', { name: /Show (me|the line)/ }).click();
    await page.getByText('A call of your `moves` does not return').waitFor();
    expect(await page.locator('.line li').allTextContents()).toEqual(['1take.3', '2take.3']);
  },
);

browserTest(
  'Pig’s dice are the same after an undo and a reload, and four seats take their turns',
  async () => {
    const page = await open('phone', '/#/play?game=pig&second=you&seed=5');
    const rolled = page.locator('.status small', { hasText: /Red rolled \d/ });
    await button(page, 'Roll').tap();
    const news = await rolled.textContent();
    const pips = Number(news.at(-2));
    expect(await page.locator('.dice circle').count()).toBe(pips);
    expect(await counters(page)).toEqual(['0', '0', String(pips === 1 ? 0 : pips)]);
    await button(page, 'Undo').click();
    await untilMoves(page, 0);
    await page.reload();
    await button(page, 'Roll').tap();
    expect(await rolled.textContent()).toBe(news);
    await button(page, 'Hint').click();
    await page.getByText('Try roll.').waitFor();
    await expectUsable(page);

    await page.goto('/#/play?game=four-colours&third=you');
    await headline(page, 'Red to move');
    await page.getByRole('gridcell', { name: 'legal move' }).first().tap();
    await headline(page, 'Yellow to move');
    expect(await movesIn(page)).toHaveLength(2);
    expect((await counters(page)).reduce((sum, count) => sum + Number(count), 0)).toBe(6);
    await expectUsable(page);
  },
);
