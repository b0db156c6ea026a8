import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { examplePath, temporaryFolder } from '../../../../tests/program';
import { hasFingerprint } from './fingerprint';
import { referenceTo } from './game-reference';
import { loadAnyGame } from './load-game';

test.each([
  ['kalah-boardgame', '5432c1669592cfbb039d157ddc66ce42227d6b68057ae97678c536ce4af8953a'],
  ['hex', 'd1eb21c071bdd632532096599259bb17a3e391ee47e6b6822fb751803d62ef27'],
])('%s has the fingerprint that checkpoints of version 1 hold', async (name, fingerprint) => {
  const game = await loadAnyGame(examplePath(name));
  expect(hasFingerprint(game, fingerprint)).toBe(true);
  expect(hasFingerprint(game, `${fingerprint.slice(0, -1)}0`)).toBe(false);
});

test('a fingerprint covers imported files, but not their folder or line ends', async () => {
  async function fingerprintWith(change) {
    const folder = temporaryFolder();
    writeFileSync(join(folder, 'game.js'), "export { default } from './rules.js';");
    writeFileSync(join(folder, 'rules.js'), change(readFileSync(examplePath('kalah'), 'utf8')));
    return referenceTo(await loadAnyGame(join(folder, 'game.js'))).fingerprint;
  }
  const plain = await fingerprintWith((text) => text);
  expect(await fingerprintWith((text) => text.replaceAll('\n', '\r\n'))).toBe(plain);
  expect(await fingerprintWith((text) => `${text}// Mended.`)).not.toBe(plain);
});
