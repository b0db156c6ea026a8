import { InputError, lookUp, quote, unknownName, within } from '@x/core';
import * as z from 'zod/mini';
import type { CustomActivations } from './activations';
import { readData } from './genome';
import { type Aggregation, PYTHON_ACTIVATIONS, PYTHON_AGGREGATIONS } from './neat-python-functions';
import { checkInputs, type Network } from './network';

const SUBJECT = 'the neat-python export';

/** The functions that the export marks as custom, by their names there. */
export interface NeatPythonOptions {
  activations?: CustomActivations;
  aggregations?: Readonly<Record<string, Aggregation>>;
}

interface Unit {
  slot: number;
  sources: number[];
  weights: number[];
  fire(terms: number[]): number;
}

/** Python writes `NaN`, `Infinity` and `-Infinity` bare, as in the fitness of a genome that was never scored. */
const parsePythonJson = (text: string): unknown =>
  JSON.parse(
    text
      .trim()
      .replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?Infinity|NaN/g, (token) =>
        token[0] === '"' ? token : `"${token}"`,
      ),
  );

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the schema is its own type
function readExport(given: unknown) {
  let json = given;
  try {
    if (typeof given === 'string') json = parsePythonJson(given);
  } catch {
    throw new InputError(`${SUBJECT} is not valid JSON: pass the file's text or its parsed contents`);
  }
  const header = readData(SUBJECT, z.object({ format_version: z.string(), network_type: z.string() }), json);
  if (header.format_version.split('.')[0] !== '1')
    throw new InputError(`${SUBJECT} has format ${quote(header.format_version)}, and only 1.x can be read`);
  if (!['feedforward', 'recurrent'].includes(header.network_type))
    throw new InputError(`${SUBJECT} is of type ${quote(header.network_type)}, not feedforward or recurrent`);
  const named = z.object({ name: z.string(), custom: z.optional(z.boolean()) });
  // Only the network's own numbers must be finite, and `finite` says which is not.
  const number = z.union([z.number(), z.literal(['NaN', 'Infinity', '-Infinity'])]);
  const schema = z.object({
    topology: z.object({ input_keys: z.array(z.int()), output_keys: z.array(z.int()) }),
    nodes: z.array(
      z.object({
        id: z.int(),
        activation: named,
        aggregation: named,
        bias: number,
        response: number,
      }),
    ),
    connections: z.array(z.object({ from: z.int(), to: z.int(), weight: number, enabled: z.boolean() })),
  });
  return { ...readData(SUBJECT, schema, json), isRecurrent: header.network_type === 'recurrent' };
}

function finite(name: string, value: number | string): number {
  if (typeof value === 'number') return value;
  throw new InputError(`${name} is ${value}, and a network's numbers must be finite`);
}

function functionFor<Found>(
  kind: string,
  { name, custom }: { name: string; custom?: boolean },
  builtIn: Readonly<Record<string, Found>>,
  own: Readonly<Record<string, Found>> = {},
): Found {
  if (Object.hasOwn(own, name)) return own[name];
  if (custom) throw new InputError(`its ${kind} ${quote(name)} is custom, so pass it in the option ${kind}s`);
  return lookUp(kind, name, builtIn);
}

/** Each unit after those that feed it, in whatever order the file lists them. */
function inEvaluationOrder(units: readonly Unit[]): Unit[] {
  const fed = new Map(units.map(({ slot }): [number, Unit[]] => [slot, []]));
  const waiting = new Map(
    units.map((unit) => [unit, unit.sources.filter((slot) => fed.get(slot)?.push(unit)).length]),
  );
  const order = units.filter((unit) => waiting.get(unit) === 0);
  for (const { slot } of order) {
    for (const unit of fed.get(slot) as Unit[]) {
      waiting.set(unit, (waiting.get(unit) as number) - 1);
      if (waiting.get(unit) === 0) order.push(unit);
    }
  }
  if (order.length < units.length) throw new InputError(`${SUBJECT} says feedforward, but has a cycle`);
  return order;
}

/** The network that neat-python's `export_network_json` wrote, given as text or as parsed JSON. */
export function fromNeatPython(json: unknown, options: NeatPythonOptions = {}): Network {
  const stray = Object.keys(options).find((key) => key !== 'activations' && key !== 'aggregations');
  if (stray) throw unknownName('fromNeatPython option', stray, ['activations', 'aggregations']);
  const { topology, nodes, connections, isRecurrent } = readExport(json);
  // An export may name a node that it does not list. That one stays at 0.
  const slots = new Map<number, number>();
  const slotOf = (id: number): number => slots.get(id) ?? slots.set(id, slots.size).size - 1;
  const inputs = topology.input_keys.map(slotOf);
  const inputCount = slots.size;
  const outputs = topology.output_keys.map(slotOf);
  const byId = new Map<number, Unit>();
  for (const { id, activation, aggregation, bias, response } of nodes.filter(
    (node) => slotOf(node.id) >= inputCount,
  )) {
    within(`${SUBJECT}, node ${id}`, () => {
      if (byId.has(id)) throw new InputError('it is listed twice');
      const squash = functionFor('activation', activation, PYTHON_ACTIVATIONS, options.activations);
      const gather = functionFor('aggregation', aggregation, PYTHON_AGGREGATIONS, options.aggregations);
      const [offset, gain] = [finite('its bias', bias), finite('its response', response)];
      const fire = (terms: number[]): number => squash(offset + gain * gather(terms));
      byId.set(id, { slot: slotOf(id), sources: [], weights: [], fire });
    });
  }
  for (const { from, to, weight } of connections.filter(({ enabled }) => enabled)) {
    byId.get(to)?.sources.push(slotOf(from));
    byId.get(to)?.weights.push(finite(`${SUBJECT}: the weight from ${from} to ${to}`, weight));
  }
  const units = isRecurrent ? [...byId.values()] : inEvaluationOrder([...byId.values()]);
  const values = new Float64Array(slots.size);
  return {
    activate(given) {
      checkInputs(given, inputs.length);
      inputs.forEach((slot, index) => (values[slot] = given[index]));
      // neat-python's recurrent networks update every node at once.
      const seen = isRecurrent ? values.slice() : values;
      for (const { slot, sources, weights, fire } of units)
        values[slot] = fire(sources.map((source, link) => seen[source] * weights[link]));
      return outputs.map((slot) => values[slot]);
    },
    reset: () => void values.fill(0),
  };
}
