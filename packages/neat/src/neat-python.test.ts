import { expect, test } from 'vitest';
import { describeWithData, readData } from '../../../tests/shared-data';
import { fromNeatPython } from '.';

const node = (id, activation = 'identity', aggregation = 'sum', more = {}) => ({
  id,
  activation: { name: activation, custom: activation === 'own' },
  aggregation: { name: aggregation, custom: false },
  bias: 0,
  response: 1,
  ...more,
});
const exported = (nodes, links, more = {}) => ({
  format_version: '1.0',
  network_type: 'feedforward',
  topology: { input_keys: [-1, -2, -3, -4], output_keys: [0] },
  nodes,
  connections: links.map(([from, to, enabled = true]) => ({ from, to, weight: 1, enabled })),
  ...more,
});
const output = (json, inputs = [1, -7, 2, 4], options) => fromNeatPython(json, options).activate(inputs)[0];

describeWithData("neat-python's own outputs", () => {
  test.each(['sigmoid', 'mixed', 'recurrent'])('%s matches to 1e-9, after a reset too', (name) => {
    const network = fromNeatPython(String(readData(`neat-python/${name}.json`)));
    const cases = JSON.parse(readData(`neat-python/${name}.expected.json`));
    for (let pass = 0; pass < 2; pass++, network.reset()) {
      for (const { input, output: wanted } of cases)
        expect(network.activate(input)).toEqual(wanted.map((value) => expect.closeTo(value, 9)));
    }
  });
});

const AT = [-100, -0.7, 0, 0.3, 100];
/** What neat-python's functions give there. */
const ACTIVATION_VALUES = {
  sigmoid: [8.756510762697e-27, 0.02931223075136, 0.5, 0.8175744761936, 1],
  tanh: [-1, -0.9413755384973, 0, 0.6351489523873, 1],
  sin: [0.3048106211022, 0.3507832276896, 0, 0.9974949866041, -0.3048106211022],
  gauss: [7.902762784128e-26, 0.08629358649937, 1, 0.6376281516218, 7.902762784128e-26],
  relu: [0, 0, 0, 0.3, 100],
  elu: [-1, -0.5034146962086, 0, 0.3, 100],
  lelu: [-0.5, -0.0035, 0, 0.3, 100],
  selu: [-1.758099340847, -0.8850530455772, 0, 0.3152102962066, 105.0700987355],
  softplus: [0, 0.005950083654524, 0.138629436112, 0.3402826555966, 12],
  identity: [-100, -0.7, 0, 0.3, 100],
  clamped: [-1, -0.7, 0, 0.3, 1],
  inv: [-0.01, -1.428571428571, 0, 3.333333333333, 0.01],
  log: [-16.11809565096, -16.11809565096, -16.11809565096, -1.203972804326, 4.605170185988],
  exp: [8.756510762697e-27, 0.4965853037914, 1, 1.349858807576, 1.142007389816e26],
  abs: [100, 0.7, 0, 0.3, 100],
  hat: [0, 0.3, 1, 0.7, 0],
  square: [10000, 0.49, 0, 0.09, 10000],
  cube: [-1000000, -0.343, 0, 0.027, 1000000],
};

test.each(Object.entries(ACTIVATION_VALUES))('the activation %s', (name, values) => {
  AT.forEach((z, index) => {
    const value = output(exported([node(0, name)], [[-1, 0]]), [z, 0, 0, 0]);
    expect(Math.abs(value - values[index])).toBeLessThanOrEqual(1e-11 * Math.max(1, Math.abs(values[index])));
  });
});

test.each([
  ['sum', 0, -4, 0],
  ['product', -56, -14, 1],
  ['max', 4, 2, 0],
  ['min', -7, -7, 0],
  ['maxabs', -7, -7, 0],
  ['median', 1.5, 1, 0],
  ['mean', 0, -4 / 3, 0],
])('the aggregation %s, of four terms, three and none', (name, ...wanted) => {
  const links = [-1, -2, -3, -4].map((from) => [from, 0]);
  expect(
    [4, 3, 0].map((count) => output(exported([node(0, 'identity', name)], links.slice(0, count)))),
  ).toEqual(wanted);
});

test('nodes may come in any order, a link may be off, and a node that is not listed stays at 0', () => {
  const nodes = [node(0, 'identity', 'sum', { bias: 1, response: 2 }), node(5)];
  const json = exported(nodes, [
    [5, 0],
    [-3, 5],
    [-4, 5, false],
    [77, 0],
  ]);
  expect(output(json)).toBe(5);
  expect(output(`\uFEFF${JSON.stringify(json, null, 1).replaceAll('\n', '\r\n')}\r\n`)).toBe(5);
  expect(output(exported([], []))).toBe(0);
});

test("a user's own function must be passed", () => {
  const json = exported([node(0, 'own')], [[-3, 0]]);
  expect(() => output(json)).toThrow('node 0: its activation "own" is custom');
  expect(output(json, undefined, { activations: { own: (z) => z + 1 } })).toBe(3);
  expect(() => output(json, undefined, { activation: {} })).toThrow('Did you mean "activations"');
});

test.each([
  ['{"nodes": [', 'not valid JSON'],
  [{}, 'format_version is missing'],
  [exported([], [], { format_version: '2.0' }), 'only 1.x'],
  [exported([], [], { network_type: 'ctrnn' }), 'of type "ctrnn"'],
  [exported([node(0, 'swish')], []), 'unknown activation "swish"'],
  [exported([node(0), node(0)], []), 'listed twice'],
  [
    exported(
      [node(0), node(1)],
      [
        [0, 1],
        [1, 0],
      ],
    ),
    'has a cycle',
  ],
  [exported([node(0, 'relu', 'sum', { bias: null })], []), 'nodes.0.bias is missing or wrong'],
  [exported([], [], { topology: { input_keys: [-1], output_keys: [0] } }), 'takes 1 inputs, but got 4'],
])('bad export %#', (json, message) => {
  expect(() => output(json)).toThrow(message);
});

test("Python's bare Infinity and NaN are read, and refused only in the network itself", () => {
  const text = JSON.stringify(
    exported([node(0, 'identity', 'sum', { bias: 0.5 })], [[-1, 0]], {
      metadata: { note: 'a "NaN"', all: [] },
    }),
  ).replace('[]', '[-Infinity, Infinity, NaN]');
  expect(output(text)).toBe(1.5);
  expect(() => output(text.replace('0.5', '-Infinity'))).toThrow('node 0: its bias is -Infinity');
  expect(() => output(text.replace('"weight":1', '"weight":NaN'))).toThrow('the weight from -1 to 0 is NaN');
});
