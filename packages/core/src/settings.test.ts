import { expect, test } from 'vitest';
import { readSettings, setting } from './settings';

const SHAPE = {
  depth: setting.integer(2, 1, 9, ''),
  rule: setting.choice(['free', 'exact'], ''),
  fast: setting.flag(false, ''),
  ms: setting.optional(setting.real(1, 0.5, 10, '')),
};

test('text and typed values read alike, over the defaults', () => {
  expect(readSettings('x', SHAPE)).toEqual({ depth: 2, rule: 'free', fast: false, ms: undefined });
  const expected = { depth: 3, rule: 'exact', fast: true, ms: 1.5 };
  expect(readSettings('x', SHAPE, { depth: '3', rule: 'Exact', fast: 'true', ms: '1.5' })).toEqual(expected);
  expect(readSettings('x', SHAPE, expected)).toEqual(expected);
});

test.each([
  [{ dept: 3 }, 'Did you mean "depth"?'],
  [{ constructor: 3 }, 'unknown x setting'],
  [{ depth: 10 }, 'depth must be a whole number from 1 to 9, not "10"'],
  [{ depth: '2.5' }, 'whole number'],
  [{ depth: '' }, 'whole number'],
  [{ ms: NaN }, 'ms must be a number'],
  [{ rule: 'other' }, 'one of free, exact'],
  [{ fast: 'maybe' }, 'true or false'],
])('%o is refused', (given, message) => {
  expect(() => readSettings('x', SHAPE, given)).toThrow(message);
});
