// What every method must do. A new one is held to it as soon as methods.json lists it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { legalMoves, Random } from '@x/core';
import { describeMethods, loadAgent, loadGame, train } from '@x/lab';
import { explainAgent, METHOD_SUMMARIES } from '@x/lab/browser';
import { beforeAll, describe, expect, test } from 'vitest';
import { root } from './program';

const GAME = 'connect-four:rows=4,cols=5';

describe.each(Object.keys(describeMethods()))('the method %s', (method) => {
  const trained = async (options) =>
    (await train({ game: GAME, method, steps: 2, tests: false, workers: 1, ...options })).agent;
  let [game, file] = [];
  beforeAll(async () => ([game, file] = [await loadGame(GAME), await trained()]));

  test('gives the same agent on two threads as on one, and records every setting that it used', async () => {
    expect(JSON.stringify(await trained({ workers: 2, settings: file.settings }))).toBe(JSON.stringify(file));
  });

  test('writes a file that plays, and that a run carries on from', async () => {
    const move = loadAgent(game, JSON.stringify(file), { depth: 1 }).move(game.start(), new Random(1));
    expect(legalMoves(game, game.start())).toContain(move);
    expect(await trained({ from: file, steps: 1 })).toMatchObject({ steps: 1, earlierSteps: 2 });
  });

  test('refuses a setting that it does not know, and a file with no model', async () => {
    await expect(trained({ settings: { noSuchSetting: 1 } })).rejects.toThrow('noSuchSetting');
    expect(() => loadAgent(game, { ...file, model: {} })).toThrow('damaged');
  });

  test('shows what it learned, and is in the manual', () => {
    expect(explainAgent(game, file)).not.toHaveLength(0);
    expect(readFileSync(join(root, 'docs', 'methods.md'), 'utf8')).toContain(METHOD_SUMMARIES[method]);
  });
});
