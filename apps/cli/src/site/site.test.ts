import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { evoplay, jsonOf, root, temporaryFolder } from '../../../../tests/program';

const hex = join(root, 'examples', 'games', 'hex.js');
const agent = (name) => join(root, 'tests', 'agents', `${name}.json`);

test('a site is written over an earlier one, keeps the files of its owner, and names no folder of theirs', () => {
  const folder = temporaryFolder();
  jsonOf(['web', hex, '--agent', agent('tuples-hex'), '--out', folder]);
  expect(readdirSync(join(folder, 'game'))).toEqual([
    expect.stringMatching(/^agent-/),
    expect.stringMatching(/^rules-/),
  ]);
  expect(readFileSync(join(folder, 'index.html'), 'utf8')).not.toContain(root);
  writeFileSync(join(folder, 'CNAME'), 'example.org');
  jsonOf(['web', '--agent', agent('general-pawns'), '--out', folder]);
  expect([readdirSync(join(folder, 'game')).length, existsSync(join(folder, 'CNAME'))]).toEqual([1, true]);
});

test('bad input is refused before anything is written', () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'notes.txt'), 'mine');
  for (const [words, message] of [
    [['othello'], 'holds other files'],
    [[hex, '--agent', agent('tuples-kalah')], 'trained for "kalah", not for "hex"'],
    [['--agent', agent('tuples-hex')], "give that game's module too"],
  ])
    expect(evoplay(['web', ...words, '--out', folder])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  expect(readdirSync(folder)).toEqual(['notes.txt']);
});
