import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deriveSeed, Random } from './random';

test('a saved state carries on the same stream', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = new Random(seed);
      random.bits();
      expect(new Random(random.state).float()).toBe(random.float());
    }),
  );
});

test('every order of three items is about as likely', () => {
  const random = new Random(1);
  const counts = new Map();
  for (let trial = 0; trial < 60_000; trial++) {
    const items = [1, 2, 3];
    random.shuffle(items);
    counts.set(items.join(), (counts.get(items.join()) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 10_000)).toBeLessThan(350);
});

test('the seeds of nearby runs, steps and jobs differ', () => {
  const derived = new Set();
  for (let index = 0; index < 8000; index++)
    derived.add(deriveSeed(index % 20, Math.floor(index / 20) % 20, Math.floor(index / 400)));
  expect(derived.size).toBe(8000);
});

test.each([0.5, NaN, 2 ** 32])('%s is no seed', (seed) => {
  expect(() => new Random(seed)).toThrow(/seed/);
});
