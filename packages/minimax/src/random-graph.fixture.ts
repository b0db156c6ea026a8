import { defineGame } from '@x/games';
import fc from 'fast-check';

/** Small games with extra turns, forced moves, draws, transpositions and cycles, and fractional evaluations. */
export const graphs = fc.integer({ min: 2, max: 14 }).chain((size) => {
  const node = fc.record({
    player: fc.nat(1),
    next: fc.array(fc.nat(size - 1), { minLength: 1, maxLength: 4 }),
    result: fc.oneof(
      { arbitrary: fc.constant(undefined), weight: 3 },
      { arbitrary: fc.constantFrom(1, 0, -1), weight: 1 },
    ),
    value: fc.oneof(
      fc.integer({ min: -2, max: 2 }),
      fc.float({ min: -(2 ** 60), max: 2 ** 60, noNaN: true }),
    ),
  });
  return fc
    .array(node, { minLength: size, maxLength: size })
    .map((nodes) => nodes.with(0, { ...nodes[0], result: undefined }));
});

export const gameOf = (nodes) =>
  defineGame({
    name: 'graph',
    start: () => 0,
    turn: (at) => nodes[at].player,
    moves: (at) => [...nodes[at].next.keys()],
    play: (at, move) => nodes[at].next[move],
    result: (at) => nodes[at].result,
    evaluate: (at) => nodes[at].value,
  });
