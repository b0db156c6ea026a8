// The experiment that the run beside this file was given as an object. It was stopped after its first trial.
const game = {
  name: 'count to ten',
  start: () => ({ sum: 0, player: 0 }),
  turn: ({ player }) => player,
  moves: ({ sum }) => [1, 2].filter((add) => sum + add <= 10),
  play: ({ sum, player }, add) => ({ sum: sum + add, player: 1 - player }),
  result: ({ sum, player }) => (sum < 10 ? undefined : player === 0 ? -1 : 1),
};

// Its state is the board that it learned on, and it refuses to carry on with another.
function method({ game: { board, moveRange }, state }) {
  const seen = JSON.stringify([board.coordinates, board.states]);
  if (state !== undefined && state !== seen) throw new Error('the board has changed');
  const moves = new Int32Array(moveRange);
  const move = (position) => moves[position.moves(moves) - 1];
  return { step: () => 1, agent: () => ({ move }), state: () => seen };
}

export default { game, method, seeds: 2, budget: { steps: 1 }, testGames: 4, opponents: ['random'], arms: [{}] };
