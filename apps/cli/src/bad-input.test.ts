import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { evoplay, temporaryFolder } from '../../../tests/program';

const FILES = {
  'foreign.json': '{"name":"x"}',
  'empty.js': 'export const x = 1;',
  'broken.js': 'export default {',
  'illegal.txt': 'f5d6\nf5a1',
};

test.each([
  ['train dice-overflw', 'Did you mean "dice-overflow"?'],
  ['train othello --method mlp', 'Did you mean "mlp-de"?'],
  ['train othello --set lamda=1', 'Did you mean "lambda"?'],
  ['train othello --set lastBoards=3', 'does not apply to features=tuples'],
  ['train othello --set maxWeights=1e9', 'maxWeights must be a whole number from 100 to 16000000'],
  ['train gomoku --method mlp-de --set hidden=4000', 'the limit is 4000000'],
  ['train othello --seconds -1', 'seconds must be'],
  ['train othello --seconds soon', 'must be a number'],
  ['train othello --seconds 1 --steps 1', 'cannot be used with'],
  ['train othello --workers 0', 'workers must be'],
  ['train othello --out taken', 'already exists and is not empty'],
  ['train othello --from foreign.json', 'not an agent file'],
  ['train gomoku:size=99', 'size must be a whole number from 5 to 26'],
  ['train missing.js', 'no such file'],
  ['train empty.js', 'a game needs'],
  ['train broken.js', 'cannot load'],
  ['match othello heuristc random', 'Did you mean "heuristic"?'],
  ['match othello random:depth=1 random', 'unknown random setting'],
  ['match othello search:level=11 random', 'level must be'],
  ['match othello random random --noise 2', 'noise must be'],
  ['match othello random random --record foreign.json', 'already exists'],
  ['match check random random', 'one player'],
  ['score othello random', 'score is for one'],
  ['tournament othello random', '2 to 64 agents'],
  ['replay othello illegal.txt', 'game 2 (line 2): move 2: "a1" is not a legal move'],
  ['perft othello 2 --position x', 'the side to move'],
  ['perft othello 1000', 'depth must be'],
  ['reproduce dice', 'Did you mean "dice-overflow"?'],
  ['trian othello', 'Did you mean train?'],
])('evoplay %s', (command, cause) => {
  const cwd = temporaryFolder();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
  mkdirSync(join(cwd, 'taken', 'work'), { recursive: true });
  const { status, stderr } = evoplay(command.split(' '), { cwd });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(status).toBe(2);
  expect(readdirSync(cwd)).toHaveLength(Object.keys(FILES).length + 1);
});
