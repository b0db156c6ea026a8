// A Gomocup engine that plays the first empty square, with the fault named in its first argument.
// It notes its process id, and that of any child, in the file named in its second.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { serveBrain } from '../../../../examples/engines/brain.js';

const [fault, ids] = process.argv.slice(2);
appendFileSync(ids, `${process.pid}\n`);
process.stdout.write('A banner\n');

await serveBrain((stones, size) => {
  process.stdout.write('MESSAGE thinking\r\n\r\nDEBUG 1,1\r');
  if (fault === 'crash') throw new Error('out of ideas');
  if (fault === 'cheat') return stones[0];
  if (fault === 'flood') process.stdout.write('x'.repeat(2 ** 25));
  if (fault === 'stall') {
    appendFileSync(ids, `${spawn('sleep', ['60']).pid}\n`);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60_000);
  }
  const taken = new Set(stones.map(({ x, y }) => y * size + x));
  const cell = [...new Array(size * size).keys()].find((square) => !taken.has(square));
  return { x: cell % size, y: Math.floor(cell / size) };
});
