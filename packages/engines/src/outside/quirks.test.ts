import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { match } from '@x/lab';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../../tests/program';

/** Plays a game against a program that answers each line with `answer`, and gives the lines that it heard. */
async function heardBy(protocol, answer, request) {
  const [file, log] = ['engine.json', 'log'].map((name) => join(temporaryFolder(), name));
  const script = `const memory = new Set();
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      require('fs').appendFileSync(process.argv[1], line + '\\n');
      process.stdout.write((${answer})(line, memory) ?? '');
    });`;
  writeFileSync(file, JSON.stringify({ protocol, command: [process.execPath, '-e', script, log] }));
  const { forfeits } = await match({
    a: `engine:file=${file},ms=2000`,
    b: 'random',
    games: 1,
    workers: 1,
    ...request,
  });
  return { forfeits, lines: readFileSync(log, 'utf8').split('\n') };
}

test('a brain without RESTART is ended and run again, since it would keep its old stones', async () => {
  const answer = (line, stones) => {
    const point = /\d,\d/.exec(line)?.[0];
    if (line.startsWith('START')) return 'OK\n';
    if (line === 'RESTART') return 'UNKNOWN\n';
    if (stones.has(point)) return 'ERROR taken\n';
    if (point) stones.add(point);
    if (!/^(BEGIN|TURN|DONE)/.test(line)) return;
    const free = [...new Array(25).keys()]
      .map((cell) => `${cell % 5},${Math.floor(cell / 5)}`)
      .find((name) => !stones.has(name));
    stones.add(free);
    return `${free}\n`;
  };
  const { forfeits, lines } = await heardBy('gomocup', answer, { game: 'gomoku:size=5', noise: 0.3 });
  expect(forfeits).toEqual([0, 0]);
  expect(lines.join()).toContain('RESTART,END,START 5');
});

test.each([
  ['Edax', (line) => (line === 'name' ? '= Edax\n\n' : '= resign\n\n'), []],
  ['any other', () => '= resign\n\n', ['time_left black 2 1']],
])('%s hears of its time in a way that it follows', async (_, answer, more) => {
  const { lines } = await heardBy('gtp', answer, { game: 'othello' });
  expect(lines.filter((line) => line.startsWith('time'))).toEqual(['time_settings 2 2 1', ...more]);
});

test.each(['C:\\tools\\new.exe', '.\\engines\\a.exe'])(
  'the Windows path %s needs its signs doubled',
  async (path) => {
    const file = join(temporaryFolder(), 'engine.json');
    writeFileSync(file, `{"protocol": "gtp", "command": ["${path}"]}`);
    await expect(match({ game: 'othello', a: `engine:file=${file}`, b: 'random' })).rejects.toThrow(
      'Windows path',
    );
  },
);
