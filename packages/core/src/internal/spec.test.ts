import { expect, test } from 'vitest';
import { parseSpec } from './spec';

test.each([
  ['pawns:rows=4, cols=5', 'pawns', { rows: '4', cols: '5' }],
  ['C:\\runs\\agent.json', 'C:\\runs\\agent.json', {}],
  ['C:\\a=b\\agent.json:depth=1', 'C:\\a=b\\agent.json', { depth: '1' }],
  ['runs/10:30/agent.json', 'runs/10:30/agent.json', {}],
])('%s', (spec, name, settings) => {
  expect(parseSpec(spec)).toEqual({ name, settings });
});

test('a stray or repeated setting is refused', () => {
  expect(() => parseSpec('search:depth=1,ms')).toThrow('KEY=VALUE');
  expect(() => parseSpec('search:depth=1,depth=2')).toThrow('twice');
});
