// Kalah with six pits and four seeds, as a plain object.
// Pits 0 to 5 and store 6 are player 0's; pits 7 to 12 and store 13 are player 1's.
const STORES = [6, 13];
const pitsOf = (player) => [0, 1, 2, 3, 4, 5].map((pit) => pit + 7 * player);
const SIDES = [pitsOf(0), pitsOf(1)];

/** Sows one pit in place, and says whether the player moves again. */
export function sow(pits, player, from) {
  let at = from;
  let seeds = pits[from];
  pits[from] = 0;
  while (seeds > 0) {
    at = (at + 1) % 14;
    if (at === STORES[1 - player]) continue;
    pits[at]++;
    seeds--;
  }
  if (SIDES[player].includes(at) && pits[at] === 1 && pits[12 - at] > 0) {
    pits[STORES[player]] += 1 + pits[12 - at];
    pits[at] = pits[12 - at] = 0;
  }
  return at === STORES[player];
}

export const filledPits = (pits, player) => SIDES[player].filter((pit) => pits[pit] > 0);

const isBare = (pits, player) => SIDES[player].every((pit) => pits[pit] === 0);

/** The game ends when one side is bare, and each player keeps the seeds on their own side. */
export function outcome(pits) {
  if (!isBare(pits, 0) && !isBare(pits, 1)) return undefined;
  return Math.sign(pits.reduce((lead, seeds, pit) => lead + (pit < 7 ? seeds : -seeds), 0));
}

export const startingPits = () => [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0];

export default {
  name: 'kalah',
  start: () => ({ pits: startingPits(), player: 0 }),
  turn: (state) => state.player,
  moves: (state) => filledPits(state.pits, state.player),
  play(state, pit) {
    const pits = state.pits.slice();
    return { pits, player: sow(pits, state.player, pit) ? state.player : 1 - state.player };
  },
  result: (state) => outcome(state.pits),
};
