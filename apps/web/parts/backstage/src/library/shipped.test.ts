import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { formatSpec } from '@x/lab/browser';
import { expect, test } from 'vitest';
import { jsonOf, root, temporaryFolder } from '../../../../../../tests/program';
import { LOOKS } from '../games/looks';
import { familyOf, fullSpec } from '../games/names';
import { trainCommand } from './command';
import { SHIPPED } from './shipped';

const folder = join(root, 'apps', 'web', 'public');
const textOf = (agent) => readFileSync(join(folder, agent.url), 'utf8');
const manual = readFileSync(join(root, 'docs', 'playground.md'), 'utf8');

test('every game has a trained opponent, and every file is listed', () => {
  expect(new Set(SHIPPED.map(({ game }) => familyOf(game)))).toEqual(new Set(Object.keys(LOOKS)));
  expect(readdirSync(join(folder, 'opponents'))).toHaveLength(SHIPPED.length);
});

test.each(SHIPPED)('the $id opponent of $game is small, and is what its command says', (agent) => {
  const { game, method, steps, earlierSteps, seed, settings } = JSON.parse(textOf(agent));
  expect([formatSpec(game), method, steps, earlierSteps, seed]).toEqual([
    fullSpec(agent.game),
    agent.method,
    agent.steps,
    0,
    1,
  ]);
  expect(settings).toMatchObject(agent.settings ?? {});
  expect(gzipSync(textOf(agent)).length).toBeLessThan(300_000);
  expect(manual).toContain(trainCommand(agent));
});

test.each(SHIPPED.filter(({ game }) => game === 'tic-tac-toe' || game.startsWith('check')))(
  'its command rebuilds the opponent of $game',
  (agent) => {
    const words = [...trainCommand(agent).split(' ').slice(1), '--no-tests', '--workers', '1'];
    expect(readFileSync(jsonOf([...words, '--out', temporaryFolder()])[0].agent, 'utf8')).toBe(textOf(agent));
  },
);
