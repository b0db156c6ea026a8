import { type Game, identity } from '@x/core';
import type { Encoding, Perceptron } from '@x/mlp-de';
import { wire } from '@x/mlp-de/internal';
import type { Section } from '@x/reports/internal';
import type { AgentFile } from '../agent-file/agent-file';
import { gallery } from '../method/gallery';
import { readNetwork } from './loader';

const [NODES_SHOWN, ACROSS, WIDTH] = [24, 6, 420];

/** How much each hidden node listens to each square: the size of its weights from that square's inputs. */
function attentionOf(game: Game, encoding: Encoding, { hidden, weights }: Perceptron): Float32Array[] {
  const { board } = game;
  const { inputsPerCell } = wire(game, encoding);
  return identity(hidden).map((node) => {
    const squares = new Float32Array(board.rows * board.cols);
    board.coordinates.forEach((place, cell) => {
      const own = identity(inputsPerCell).map(
        (input) => weights[(cell * inputsPerCell + input) * hidden + node],
      );
      if (place) squares[place.row * board.cols + place.col] = Math.hypot(...own);
    });
    return squares;
  });
}

/** The size of a node's weights to the outputs. */
const sayOf = ({ inputs, hidden, outputs, weights }: Perceptron, node: number): number =>
  Math.hypot(...identity(outputs).map((output) => weights[(inputs + 1 + output) * hidden + node]));

export function explainNetwork(game: Game, file: AgentFile): Section[] {
  const { encoding, network } = readNetwork(game, file);
  const { inputs, hidden, outputs, weights } = network;
  const { rows, cols } = game.board;
  const attention = attentionOf(game, encoding, network);
  const loudest = identity(hidden)
    .sort((a, b) => sayOf(network, b) - sayOf(network, a))
    .slice(0, NODES_SHOWN);
  const pruning =
    hidden < Number(file.settings.hidden) ? `, pruned from ${file.settings.hidden} hidden nodes` : '';
  const pictures = loudest.map((node) => ({ name: `node ${node}`, cols, values: attention[node] }));
  const caption = `The ${loudest.length} hidden nodes with the most say. Each is brightest on the squares that it watches most.`;
  return [
    {
      title: 'The network',
      text: `A ${inputs}-${hidden}-${outputs} tanh network of ${weights.length} weights${pruning}.`,
      figures: [gallery(caption, pictures, Math.min(pictures.length, cols > 2 * rows ? 2 : ACROSS), WIDTH)],
    },
  ];
}
