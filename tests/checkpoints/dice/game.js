// Pig: roll as often as you dare and then hold, to bank what you rolled. A 1 loses it all.
export const pigTo = (goal) => ({
  name: 'pig',
  start: () => ({ banked: [0, 0], pot: 0, player: 0 }),
  turn: (state) => state.player,
  moves: (state) => (state.pot > 0 ? ['roll', 'hold'] : ['roll']),
  play({ banked, pot, player }, move, random) {
    if (move === 'hold')
      return { banked: banked.with(player, banked[player] + pot), pot: 0, player: 1 - player };
    const die = 1 + random.below(6);
    return die === 1 ? { banked, pot: 0, player: 1 - player } : { banked, pot: pot + die, player };
  },
  result({ banked, pot, player }) {
    if (banked[player] + pot >= goal) return player === 0 ? 1 : -1;
  },
});

export default pigTo(100);
