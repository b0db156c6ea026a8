import { identity } from '@x/core';
import type { Genome } from '@x/neat';
import { type Encoding, shapeOf, SQUARES } from '../players/encoding';
import { OFFSET, ZONE } from '../players/landmarks';
import type { NetworkGame } from '../players/pieces';

/** A line's sum counts to the fourth power, so from 0 no small step would change it. */
const LINE_WEIGHT = 0.25;

/** The weight that an input, or the bias, starts with towards an output, if they start joined. */
type Start = (input: string, output: string) => number | undefined;

const startOfPatterns: Start = (input, output) => {
  if (output === SQUARES) return input.startsWith(ZONE) || input === 'x' || input === 'y' ? 0 : undefined;
  if (!output.startsWith('lines of '))
    return input.startsWith(ZONE) || input.startsWith(OFFSET) ? 0 : undefined;
  return input === 'bias' ? LINE_WEIGHT : input.startsWith(OFFSET) ? 0 : undefined;
};

/** Every hidden node starts with the same say. */
const startOfSubstrate: Start = (input, output) => {
  if (output === 'output') return input === 'bias' ? 2 : undefined;
  if (output === 'bias') return input.startsWith(ZONE) ? 0 : undefined;
  return input.startsWith(OFFSET) ? 0 : undefined;
};

/** A cell off the grid is in no zone. */
const startOfDirect =
  ({ board }: NetworkGame, inputs: string[]): Start =>
  (input) =>
    input.startsWith(ZONE) || board.coordinates[inputs.indexOf(input)] === null ? 0 : undefined;

/**
 * What the tuned form starts from: a network with no hidden node and few links, which has no opinion yet.
 * Networks from another task gain those links that they lack, at a weight of 0.
 */
export function tunedFounders(
  game: NetworkGame,
  encoding: Encoding,
  inherited?: readonly Genome[],
): Genome[] {
  const { inputs, outputs } = shapeOf(game, encoding);
  const start =
    encoding.form === 'direct'
      ? startOfDirect(game, inputs)
      : { patterns: startOfPatterns, substrate: startOfSubstrate }[encoding.form];
  const nodes = identity(outputs.length).map((output) => ({
    id: inputs.length + 1 + output,
    activation: 'identity',
  }));
  const links = nodes.flatMap(({ id: to }, output) =>
    [...inputs, 'bias'].flatMap((input, from) => {
      const weight = start(input, outputs[output]);
      return weight === undefined ? [] : [{ from, to, weight: inherited ? 0 : weight, enabled: true }];
    }),
  );
  const blank = { inputs: inputs.length, outputs: outputs.length, recurrent: false, nodes, connections: [] };
  return (inherited ?? [blank]).map((genome) => {
    const joined = new Set(genome.connections.map(({ from, to }) => `${from} ${to}`));
    const all = [...genome.connections, ...links.filter(({ from, to }) => !joined.has(`${from} ${to}`))];
    return { ...genome, connections: all.map((link, innovation) => ({ ...link, innovation })) };
  });
}
