import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { evoplay, startEvoplay } from '../../../../tests/program';

test.each([
  [
    'gomoku',
    'gomocup',
    'START 20\r\nHELLO\r\nBEGIN\r\nEND\r\nABOUT\r\n',
    /^OK\r\nUNKNOWN .*\r\n\d+,\d+\r\n$/,
  ],
  ['othello', 'gtp', '1 genmove b\n2 quit\nname\n', /^=1 [C-F][3-6]\n\n=2 \n\n$/],
])(
  '%s by %s answers, and leaves when told to though its input stays open',
  async (game, protocol, lines, answers) => {
    const program = startEvoplay(['engine', game, 'random', '--protocol', protocol]);
    program.stdin.write(lines);
    const [output, [code]] = await Promise.all([text(program.stdout), once(program, 'exit')]);
    expect([output, code]).toEqual([expect.stringMatching(answers), 0]);
  },
);

test('a game that the protocol cannot carry is bad input', () =>
  expect(evoplay(['engine', 'pawns', 'random', '--protocol', 'gtp'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: 'error: the gtp protocol is for othello, not for pawns\n',
  }));
