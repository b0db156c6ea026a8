import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { train } from '@x/lab';
import { expect } from 'vitest';
import { jsonOf, root, temporaryFolder } from '../../../../tests/program';
import { browserTest, expectUsable, servePage, useChromium } from './visit.fixture';

const open = useChromium();
const example = join(root, 'examples', 'browser');

browserTest("the manual's tutorial goes from rules to a winning move in under 20 lines", async () => {
  const tutorial = readFileSync(join(root, 'docs', 'playground.md'), 'utf8').split('## Your own page')[1];
  const blocks = [...tutorial.matchAll(/```\w+\n(.*?)\n```/gs)].map(([, code]) => code);
  expect(blocks.join('\n').split('\n').length).toBeLessThan(20);

  const project = temporaryFolder();
  const [game, command, worker, script] = blocks;
  const html =
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="./page.js"></script>';
  const files = { 'game.js': game, 'worker.js': worker, 'page.js': script, 'index.html': html };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
  symlinkSync(join(root, 'examples', 'node_modules'), join(project, 'node_modules'), 'junction');
  jsonOf([...command.split(' ').slice(2), '--no-tests', '--workers', '1'], { cwd: project });

  const page = await open('desktop', await servePage(project));
  expect(await page.getByText('I take').textContent()).toBe('I take 2.');
});

browserTest("the boardgame.io example's agent beats a player who always sows the first pit", async () => {
  const page = await open('phone', await servePage(example));
  await page.getByText('Your move').waitFor();
  await expectUsable(page);
  await page.waitForFunction(() => {
    document.querySelector('#board > :enabled')?.click();
    return !/Your move|thinking/.test(document.querySelector('#status').textContent);
  });
  expect(await page.getByRole('status').textContent()).toBe('The agent wins.');
});

browserTest("the manual's boardgame.io bot thinks in a worker, and wins under Local", async () => {
  const manual = readFileSync(join(root, 'docs', 'boardgame-io.md'), 'utf8');
  const blocks = [...manual.matchAll(/```js\n(.*?)\n```/gs)].map(([, code]) => code);
  const named = (name) => blocks.find((code) => code.split('\n')[0].endsWith(`// ${name}`));
  const files = {
    'game.ts': `export const HeapGame = {
      setup: () => ({ left: 9 }),
      phases: { play: { start: true, turn: { maxMoves: 1 } } },
      moves: { take: ({ G }, stones: number) => (stones > G.left ? 'INVALID_MOVE' : { left: G.left - stones }) },
      endIf: ({ G, ctx }) => G.left === 0 && { winner: ctx.currentPlayer },
    };`,
    'game.evoplay.ts': named('game.evoplay.ts'),
    'worker.js': named('worker.js'),
    'page.js': `${named('page.js')}
      import { Client } from 'boardgame.io/client';
      import { Local } from 'boardgame.io/multiplayer';
      import { enumerate, HeapGame } from './game.evoplay.ts';
      const game = { ...HeapGame, ai: { enumerate } };
      const client = Client({ game, multiplayer: Local({ bots: { 1: Bot } }), playerID: '0', debug: false });
      client.start();
      setInterval(() => {
        const { ctx, isActive } = client.getState();
        if (ctx.gameover) document.body.textContent = 'Won by ' + ctx.gameover.winner;
        else if (isActive) client.moves.take(1);
      }, 20);`,
    'index.html':
      '<!doctype html><link rel="icon" href="data:,"><script type="module" src="./page.js"></script>',
  };
  const project = temporaryFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
  symlinkSync(join(root, 'examples', 'node_modules'), join(project, 'node_modules'), 'junction');
  jsonOf(['train', 'game.evoplay.ts', '--steps', '5', '--out', 'opponent', '--no-tests', '--workers', '1'], {
    cwd: project,
  });

  const page = await open('desktop', await servePage(project));
  expect(await page.getByText('Won by').textContent()).toBe('Won by 1');
});

browserTest(
  'under a content security policy an inlined agent plays, or the missing directive is named',
  async () => {
    const project = temporaryFolder();
    const { agent } = await train({ game: 'tic-tac-toe', steps: 1, tests: false, workers: 1 });
    const inlined = `data:application/json;base64,${btoa(JSON.stringify(agent))}`;
    const files = {
      'worker.js': `import { ticTacToe } from 'evoplay/games/tic-tac-toe';
      import { serveAgent } from 'evoplay/lab/play';
      serveAgent(ticTacToe(), new URL(${JSON.stringify(inlined)}));`,
      'page.js': `import { workerAgent } from 'evoplay/lab/play';
      workerAgent(() => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }))
        .move('xx./oo./... x', { depth: 2 })
        .catch((error) => error.message)
        .then((answer) => (document.body.textContent = 'Answer: ' + answer));`,
      'index.html':
        '<!doctype html><link rel="icon" href="data:,"><script type="module" src="./page.js"></script>',
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
    symlinkSync(join(root, 'examples', 'node_modules'), join(project, 'node_modules'), 'junction');
    async function answerUnder(scripts) {
      const policy = `default-src 'self'; img-src data:; script-src ${scripts}`;
      const link = await servePage(project, { 'Content-Security-Policy': policy });
      const page = await open('desktop', link, { allowedErrors: /Content Security Policy/ });
      return page.getByText('Answer:').textContent();
    }
    expect(await answerUnder("'self' 'wasm-unsafe-eval'")).toBe('Answer: c1');
    expect(await answerUnder("'self'")).toContain("add 'wasm-unsafe-eval' to script-src");
  },
);
