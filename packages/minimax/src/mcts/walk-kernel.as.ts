// The twins of perft.ts and of the playout in mcts/walker.ts.
import { randomBelow, seedRandom } from '@x/core/assembly/random.as';
import { moves, play, result, turn, undo } from '@x/core/assembly/rules.as';
import { wordAt } from '@x/core/assembly/words.as';

export function perft(list: usize, depth: i32): f64 {
  const count = moves(list);
  if (depth == 1) return count;
  let lines: f64 = 0;
  for (let index = 0; index < count; index++) {
    play(wordAt(list, index));
    lines += depth == 2 ? f64(moves(list + 4 * count)) : perft(list + 4 * count, depth - 1);
    undo();
  }
  return lines;
}

export function playOut(list: usize, plyLimit: i32, seed: u32): i32 {
  seedRandom(seed);
  for (let ply = 0; ply < plyLimit && turn() >= 0; ply++) play(wordAt(list, randomBelow(moves(list))));
  return turn() < 0 ? result() : 0;
}
