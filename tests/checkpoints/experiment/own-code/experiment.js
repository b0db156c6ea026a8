// The experiment that the run beside this file was given as an object. It was stopped before its last trial.
const noiseOf = (index) => ((index * 7919) % 101) / 100;

export default {
  seeds: 2,
  budget: { steps: 4 },
  checkpoints: 2,
  testGames: 20,
  arms: [
    {
      name: 'own',
      game: 'tic-tac-toe',
      testWith: { depth: 2 },
      opponents: ['random', 'arm:td'],
      method: ({ game, state = { counts: new Float32Array(2) } }) => ({
        step: () => ++state.counts[0],
        agent: () => ({
          move(position) {
            const moves = new Int32Array(game.moveRange);
            return moves[state.counts[0] % position.moves(moves)];
          },
        }),
        state: () => state,
      }),
    },
    { name: 'td', game: 'tic-tac-toe', settings: { features: 'general' }, opponents: ['random'] },
    {
      name: 'lucky',
      // It claims more for its best candidate than the fitness gives.
      optimizer: ({ seed, state = { steps: 0 } }) => ({
        ask: () => [noiseOf((seed % 100) + state.steps)],
        tell: () => state.steps++,
        best: () => ({ candidate: state.steps, fitness: 100 }),
        state: () => state,
      }),
      fitness: (candidate) => candidate,
    },
  ],
};
