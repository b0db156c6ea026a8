import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadAgent, loadGame } from '@x/lab';
import { expect, test } from 'vitest';
import { examplePath, root } from './program';

// Files of format versions 1 to 3. They are never rewritten: a later release must open them as they are.
const folder = join(root, 'tests', 'agents');
const EXPECTED = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));

test('every stored agent file is checked', () => {
  expect(
    readdirSync(folder)
      .filter((name) => name !== 'expected.json')
      .sort(),
  ).toEqual(Object.keys(EXPECTED).sort());
});

test.each(Object.entries(EXPECTED))(
  '%s opens, and judges as it did',
  async (name, { game: spec, example, judgements }) => {
    const game = await loadGame(spec ?? examplePath(example));
    const agent = loadAgent(game, readFileSync(join(folder, name), 'utf8'), { depth: 1 });
    for (const [text, judgement] of Object.entries(judgements)) {
      const position = game.parse(text);
      const { move, value } = agent.analyse(position);
      expect([position.moveName(move), String(value)]).toEqual(judgement);
    }
  },
);
