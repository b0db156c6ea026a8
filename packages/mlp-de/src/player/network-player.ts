import { type Agent, type Game, InputError, legalMoves, type Position } from '@x/core';
import { paddedShape, paddedWeights, unpadded } from '../network/padding';
import { checkPerceptron, createPerceptron, type Perceptron } from '../network/perceptron';
import { type Encoding, wire } from './encoding';
import { KernelPupil } from './kernel-player';
import { PlainPupil } from './plain-player';
import type { Lesson, Pupil } from './player';
import type { Pairing } from './round-robin';

/** A random network that fits the game's board. */
export function createGameNetwork(game: Game, encoding: Encoding, hidden: number, seed: number): Perceptron {
  const { inputs, outputs } = wire(game, encoding);
  return createPerceptron({ inputs, hidden, outputs }, seed, game.board.coordinates.length);
}

export interface NetworkAgent extends Agent {
  /** The legal moves, from the most liked to the least. */
  rank(position: Position): number[];
}

/** Plays the network's favourite move, with no search. */
export function networkAgent(game: Game, encoding: Encoding, network: Perceptron): NetworkAgent {
  const wiring = wire(game, encoding);
  checkPerceptron(network);
  if (network.inputs !== wiring.inputs || network.outputs !== wiring.outputs) {
    throw new InputError(
      `the network has ${network.inputs} inputs and ${network.outputs} outputs, but this game needs ${wiring.inputs} and ${wiring.outputs}`,
    );
  }
  const player = new KernelPupil(game, wiring, network.hidden, undefined);
  player.load([paddedWeights(network)]);

  function rank(position: Position): number[] {
    const scores = player.scoreMoves(position);
    const moves = legalMoves(game, position);
    return [...moves.keys()].sort((a, b) => scores[b] - scores[a]).map((index) => moves[index]);
  }
  return { rank, move: (position) => rank(position)[0] };
}

/** Where networks are taught and play each other, whole games at a time. */
export interface NetworkSchool {
  /** A copy of the network after a lesson from the teacher, with its error during the lesson. */
  imitate(network: Perceptron, lesson: Lesson): { network: Perceptron; error: number; games: number };
  /** Two results a pairing, each 1, 0 or -1 for `a`. The networks share one hidden size. */
  playPairings(networks: readonly Perceptron[], pairings: readonly Pairing[]): number[];
}

/** `plain` runs the TypeScript twin of the kernel, which gives the same bits. */
export function createNetworkSchool(
  game: Game,
  encoding: Encoding,
  { teacher, plain = false }: { teacher: Agent; plain?: boolean },
): NetworkSchool {
  const wiring = wire(game, encoding);
  let current: { width: number; player: Pupil; networks?: readonly Perceptron[] } | undefined;

  function playerWith(networks: readonly Perceptron[]): Pupil {
    const width = paddedShape(networks[0]).hidden;
    if (current?.width !== width)
      current = { width, player: new (plain ? PlainPupil : KernelPupil)(game, wiring, width, teacher) };
    // The jobs of one tournament bring the same list.
    if (current.networks !== networks) current.player.load(networks.map(paddedWeights));
    current.networks = networks;
    return current.player;
  }

  return {
    imitate(network, lesson) {
      const { weights, error, games } = playerWith([network]).imitate(lesson);
      return { network: unpadded(network, weights), error, games };
    },
    playPairings: (networks, pairings) => playerWith(networks).playPairings(pairings),
  };
}
