import { InputError } from '@x/core';
import { type Activation, activationNamed, type CustomActivations } from './activations';
import type { Genome } from './genome';

export interface Network {
  activate(inputs: ArrayLike<number>): number[];
  /** Makes a recurrent network forget what it has seen. */
  reset(): void;
}

export interface WatchedNetwork extends Network {
  /** The size of the largest output that it has given, through any `reset`. It is not finite after an overflow. */
  peak(): number;
}

/**
 * A genome as flat arrays. Values lie in slots: the inputs, the bias, then the genome's nodes in order.
 * Node `n` sums `weights[i]` times slot `sources[i]`, for `i` from `starts[n]` up to `starts[n + 1]`.
 */
export interface Wiring {
  starts: number[];
  sources: number[];
  weights: number[];
}

/** Up to here, looking through the nodes is quicker than building a map of them. */
const FEW_NODES = 24;

/** Plain arrays are much quicker to make than typed ones, and most networks are run only a few times. */
function zeros(length: number): number[] {
  const array = new Array<number>(length);
  for (let index = 0; index < length; index++) array[index] = 0;
  return array;
}

function placeOf({ inputs, outputs, nodes }: Genome, id: number, places?: Map<number, number>): number {
  if (id <= inputs + outputs) return nodes.length - outputs + id - inputs - 1;
  if (places) return places.get(id) as number;
  let place = 0;
  while (nodes[place].id !== id) place++;
  return place;
}

export function flatten(genome: Genome): Wiring {
  const { inputs, nodes, connections } = genome;
  const places = nodes.length > FEW_NODES ? new Map(nodes.map(({ id }, place) => [id, place])) : undefined;
  // A counting sort by target. Filled from the back, each node's end moves down to its start.
  const starts = zeros(nodes.length + 1);
  for (let index = connections.length - 1; index >= 0; index--)
    if (connections[index].enabled) starts[placeOf(genome, connections[index].to, places)]++;
  for (let place = 1; place < starts.length; place++) starts[place] += starts[place - 1];
  const sources = new Array<number>(starts[nodes.length]);
  const weights = new Array<number>(starts[nodes.length]);
  for (let index = connections.length - 1; index >= 0; index--) {
    const { from, to, weight, enabled } = connections[index];
    if (!enabled) continue;
    const link = --starts[placeOf(genome, to, places)];
    sources[link] = from <= inputs ? from : inputs + 1 + placeOf(genome, from, places);
    weights[link] = weight;
  }
  return { starts, sources, weights };
}

export function checkInputs(given: ArrayLike<number>, count: number): void {
  if (given?.length !== count)
    throw new InputError(`the network takes ${count} inputs, but got ${given?.length ?? 'no list of them'}`);
  for (let index = 0; index < count; index++) {
    if (!Number.isFinite(given[index]))
      throw new InputError(`input ${index} of the network is ${given[index]}, not a finite number`);
  }
}

export function compileWatched(genome: Genome, custom?: CustomActivations): WatchedNetwork {
  const { inputs, outputs, nodes } = genome;
  const { starts, sources, weights } = flatten(genome);
  const activations = new Array<Activation>(nodes.length);
  for (let node = 0; node < nodes.length; node++) {
    const isSame = node > 0 && nodes[node].activation === nodes[node - 1].activation;
    activations[node] = isSame ? activations[node - 1] : activationNamed(nodes[node].activation, custom);
  }
  const values = new Array<number>(inputs + 1 + nodes.length);
  for (let slot = 0; slot < values.length; slot++) values[slot] = slot === inputs ? 1 : 0;
  let peak = 0;
  return {
    activate(given) {
      checkInputs(given, inputs);
      for (let slot = 0; slot < inputs; slot++) values[slot] = given[slot];
      for (let node = 0, link = 0; node < activations.length; node++) {
        let sum = 0;
        for (const end = starts[node + 1]; link < end; link++) sum += weights[link] * values[sources[link]];
        values[inputs + 1 + node] = activations[node](sum);
      }
      for (let slot = values.length - outputs; slot < values.length; slot++)
        if (!(Math.abs(values[slot]) <= peak)) peak = Math.max(peak, Math.abs(values[slot]));
      return outputs === 1 ? [values[values.length - 1]] : values.slice(-outputs);
    },
    reset: () => void values.fill(0, inputs + 1),
    peak: () => peak,
  };
}

/** A connection that runs against the order of the nodes carries the value from the call before. */
export const compile = (genome: Genome, custom?: CustomActivations): Network =>
  compileWatched(genome, custom);
