// The twin of plain-player.ts.
import { randomBelow, randomBits, randomFloat, seedRandom } from '@x/core/assembly/random.as';
import { moves, play, restart, result, turn } from '@x/core/assembly/rules.as';
import { setWord, wordAt } from '@x/core/assembly/words.as';
import { useWeights } from '../network/layers.as';
import { OWN_MOVE_CHANCE } from './constants';
import { addScores, best, choose, count, imageCount, learn, list, listMoves } from './policy.as';

export { initLayers, layerBytes, useWeights } from '../network/layers.as';
export { choose, chooseIn, count, initBoard, initOpenSquares, initWiring } from './policy.as';

declare function teach(seed: u32): i32;

export let games = 0;
let plyLimit = 0;
let openingPlies = 0;

export function initGame(limit: i32, opening: i32): void {
  plyLimit = limit;
  openingPlies = opening;
}

function playGame(first: usize, second: usize, seed: u32): i32 {
  seedRandom(seed);
  restart();
  for (let ply = 0; ply < plyLimit && turn() >= 0; ply++) {
    useWeights(turn() ? second : first);
    play(ply < openingPlies ? wordAt(list, randomBelow(moves(list))) : choose());
  }
  return turn() < 0 ? result() : 0;
}

/** A pairing is three words: two networks' addresses, which its two results replace, and a seed. */
export function playPairings(pairings: usize, pairingCount: i32): void {
  for (let pairing = pairings; pairing < pairings + 12 * pairingCount; pairing += 12) {
    const a = wordAt(pairing, 0);
    const b = wordAt(pairing, 1);
    setWord(pairing, 0, playGame(a, b, wordAt(pairing, 2)));
    setWord(pairing, 1, -playGame(b, a, wordAt(pairing, 2)));
  }
}

export function imitate(examples: i32, rate: f64, softmax: bool, seed: u32): f64 {
  let error: f64 = 0;
  seedRandom(seed);
  games = 0;
  for (let left = examples; left > 0 && games < examples; games++) {
    restart();
    const firstCarelessness = randomFloat() * randomFloat() * randomFloat();
    const secondCarelessness = randomFloat() * randomFloat() * randomFloat();
    for (let ply = 0; ply < plyLimit && left > 0 && turn() >= 0; ply++) {
      listMoves();
      let move = wordAt(list, 0);
      if (count > 1) {
        const image = randomBelow(imageCount);
        const taught = teach(randomBits());
        addScores(image);
        const own = wordAt(list, best());
        error += learn(image, taught, rate, softmax);
        left--;
        if (ply < openingPlies || randomFloat() < (turn() ? secondCarelessness : firstCarelessness))
          move = wordAt(list, randomBelow(count));
        else move = rate > 0 && randomFloat() < OWN_MOVE_CHANCE ? own : taught;
      }
      play(move);
    }
  }
  return error / examples;
}
