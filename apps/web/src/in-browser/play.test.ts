import { EXAMPLES, LOOKS } from '@playground/backstage/games';
import { parseMove } from '@x/core';
import { gameNamed } from '@x/lab/browser';
import { describe, expect } from 'vitest';
import {
  browserTest,
  button,
  cell,
  expectUsable,
  headline,
  movesIn,
  playToTheEnd,
  SCREENS,
  untilMoves,
  useChromium,
} from './visit.fixture';

const open = useChromium();

/** What the rules themselves make of the moves in the page's link. */
async function replay(name, page) {
  const game = gameNamed(name);
  const position = game.starts?.()[1] ?? game.start();
  for (const move of await movesIn(page)) position.play(parseMove(game, position, move));
  return position;
}

describe.each(Object.keys(SCREENS))('on a %s', (screen) => {
  browserTest('every game is played to its end, against the built-in opponent', async () => {
    const page = await open(screen, '/');
    await page.getByRole('link', { name: 'Play Dice Overflow' }).waitFor();
    await expectUsable(page);
    for (const [name, { sides }] of Object.entries(LOOKS).filter(([key]) => !EXAMPLES.includes(key))) {
      await page.goto(`/#/play?game=${name}&levels=5.5&seed=1`);
      await page.locator(`.play[data-game=${name}]`).waitFor();
      const outcome = await playToTheEnd(page);
      const end = await replay(name, page);
      expect(end.turn()).toBe(-1);
      if (end.score) expect(outcome).toBe(`Score: ${Math.round(100 * end.score())}%`);
      // Always taking the first cell loses to any opponent that has learned something.
      else expect([end.result(), outcome]).toEqual([-1, expect.stringContaining(`${sides[1]} wins`)]);
      if (name === 'dice-overflow' || name === 'gomoku') await expectUsable(page);
    }
  });

  browserTest('a hint, the heat map, undo and the link all follow the game', async () => {
    const page = await open(screen, '/#/play?game=tic-tac-toe&moves=a1.a2.b1.b2');
    await page.getByRole('meter').getByText('Cross can force a win').waitFor();
    await button(page, 'Hint').click();
    await button(page, 'Heat map').click();
    await page.getByRole('gridcell', { name: 'c1, empty, legal move, hint, choice 1' }).waitFor();
    await expectUsable(page);
    await cell(page, 'c1')[screen === 'phone' ? 'tap' : 'click']();
    await headline(page, 'You win!');
    await untilMoves(page, 5);
    await page.reload();
    await headline(page, 'You win!');
    expect(await page.getByRole('gridcell', { name: 'winning line' }).count()).toBe(3);
    await button(page, 'Undo').click();
    await untilMoves(page, 4);
    await button(page, 'Undo').click();
    await untilMoves(page, 2);
  });
});

browserTest('the keyboard alone plays, and the other colour is a click away', async () => {
  const page = await open('desktop', '/#/play?game=othello');
  await cell(page, 'e5').focus();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await untilMoves(page, 2);
  expect((await movesIn(page))[0]).toBe('e6');
  await button(page, 'Swap sides').click();
  await untilMoves(page, 3);
  await headline(page, 'Your move');
});

browserTest('a finger aims before it plays on a large board, which marks threats', async () => {
  const page = await open('phone', '/#/play?game=gomoku&second=you&moves=j10.a1.k10.a3');
  await cell(page, 'l10').tap();
  await page.getByRole('gridcell', { name: 'l10, empty, legal move, tap again' }).tap();
  await page.getByRole('gridcell', { name: /^m10.*Black threatens an open four/ }).waitFor();
});

browserTest('a chain reaction is shown wave by wave', async () => {
  const page = await open('desktop', '/#/play?game=dice-overflow&second=you&moves=b2.d4', {
    reducedMotion: 'no-preference',
  });
  const bursting = page.waitForFunction(
    () => document.querySelectorAll('.bursting .pip').length === 4,
    null,
    { polling: 10 },
  );
  await cell(page, 'b2').click();
  await bursting;
  await page.getByRole('gridcell', { name: 'b1, Red 1' }).waitFor();
  await page.getByRole('gridcell', { name: 'b2, Red 3, last move' }).waitFor();
});

browserTest('two agents play each other, and long thinking can be stopped', async () => {
  const page = await open('desktop', '/#/play?game=tic-tac-toe&first=trained&second=search&levels=9.9');
  await button(page, 'Fast').click();
  await headline(page, 'A draw');
  await page.goto(
    '/#/play?game=dice-overflow:size=12&first=mcts&second=mcts&levels=10.10&moves=b2.k11.b2.k11',
  );
  await headline(page, 'Red is thinking');
  const ended = Promise.any(page.workers().map((worker) => worker.waitForEvent('close')));
  await button(page, 'Stop thinking').click();
  await Promise.all([ended, headline(page, 'Paused')]);
  expect(await movesIn(page)).toHaveLength(4);
});

browserTest('a bad link gets a message', async () => {
  const page = await open('phone', '/');
  for (const [link, message] of [
    ['play?game=othelo', 'Did you mean "othello"?'],
    ['play?game=gomoku:size=999', 'size must be a whole number'],
    ['play?game=othello&moves=d3.d3', 'Move 2 is wrong: "d3" is not a legal move'],
    ['play?levels=4.11', 'level must be a whole number from 1 to 10'],
    ['play?second=<b>x</b>', 'no agent called "<b>x</b>"'],
    ['play?second=file-abc', 'a file that has not been opened in this browser'],
    ['agent?game=othello&id=file-abc', 'not on this device'],
    ['nowhere', 'Unknown page "nowhere"'],
  ]) {
    await page.goto(`/#/${link}`);
    await page.getByText(message).waitFor();
  }
  await expectUsable(page);

  await page.goto('/#/play?game=othello&moves=d3.d3.c4');
  await headline(page, 'Paused');
  await button(page, 'Carry on').click();
  await headline(page, 'Your move');
  expect(await movesIn(page)).toEqual(['d3', expect.stringMatching(/^(c3|e3|c5)$/)]);
});
