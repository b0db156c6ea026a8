import type { Game } from '@x/core';
import { type Bout, sparring } from '@x/core/internal';
import { paddedWeights } from '../network/padding';
import type { Perceptron } from '../network/perceptron';
import { type Encoding, wire } from './encoding';
import { KernelPupil } from './kernel-player';

/** For each bout, how much better its first network does than its second. */
export type BoutPlayer = (networks: readonly Perceptron[], bouts: readonly Bout[]) => number[];

export function boutPlayer(game: Game, encoding: Encoding, hidden: number): BoutPlayer {
  const pupil = new KernelPupil(game, wire(game, encoding), hidden, undefined);
  const spar = sparring(game, pupil.rules, pupil.memory);
  return (networks, bouts) => {
    pupil.load(networks.map(paddedWeights));
    return bouts.map((bout) => spar(pupil.chooser(bout.a), pupil.chooser(bout.b), bout));
  };
}
