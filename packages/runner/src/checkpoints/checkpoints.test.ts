import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../../tests/program';
import { openCheckpoints } from '.';
import { decode, encode } from './format';

test('values come back whole, typed arrays too, and only the last two are kept', async () => {
  const folder = temporaryFolder();
  const store = await openCheckpoints(folder);
  expect(await store.load('a')).toBeUndefined();
  for (const step of [1, 2, 3]) await store.save('a', { step, weights: Float32Array.of(0.1, -0, Infinity) });
  await store.close();
  expect(readdirSync(folder).sort()).toEqual(['a.bin', 'a.previous.bin']);
  const reopened = await openCheckpoints(folder);
  expect(await reopened.load('a')).toEqual({ step: 3, weights: Float32Array.of(0.1, -0, Infinity) });
  await reopened.close();
});

test('a damaged checkpoint falls back to the one before, says so, and never displaces it', async () => {
  const [folder, notes] = [temporaryFolder(), []];
  const store = await openCheckpoints(folder, { onNote: (note) => notes.push(note) });
  for (const step of [1, 2]) await store.save('a', step);
  for (let time = 0; time < 2; time++) {
    writeFileSync(join(folder, 'a.bin'), '');
    expect(await store.load('a')).toBe(1);
    await store.save('a', 3);
  }
  expect(notes[0]).toMatch(/a\.bin is damaged: falling back/);
  await store.close();
});

test('any changed byte or cut is noticed', () => {
  const bytes = Buffer.concat(encode({ text: 'some state', numbers: Int16Array.of(1, 2, 3) }));
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), (at, bits) => {
      const changed = Buffer.from(bytes);
      changed[at] ^= bits;
      return decode(changed) === undefined && decode(bytes.subarray(0, at)) === undefined;
    }),
    { numRuns: 500 },
  );
});

test('a later format is refused and left alone', async () => {
  const folder = temporaryFolder();
  const later = `evoplay-checkpoint 2 ${createHash('sha256').update('2\nbody').digest('hex')}\nbody`;
  writeFileSync(join(folder, 'a.bin'), later);
  const store = await openCheckpoints(folder);
  await expect(store.load('a')).rejects.toThrow(/version 2.*upgrade/);
  await store.close();
  expect(readFileSync(join(folder, 'a.bin'), 'utf8')).toBe(later);
});
