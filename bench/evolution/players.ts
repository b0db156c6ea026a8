import { playMatch } from '@x/arena';
import type { Agent, Game } from '@x/core';
import { type AgentFile, loadAgent, loadGame, openAgent, train } from '@x/lab';
import { type Row, rounded, scoreRow } from '../row';
import { TEST_SEED, trainOnCpu } from './cpu-training';

const AGAINST_HEURISTIC = { games: 4000, seed: TEST_SEED, noise: 0.1, openingPlies: 0 };

/** With the least search that its method allows. */
export const bare = (game: Game, file: AgentFile): Agent =>
  loadAgent(game, file, ['neat', 'hyperneat'].includes(file.method) ? { depth: 1 } : {});

export async function* inOthello(method: string, floor: number): AsyncGenerator<Row> {
  const game = await loadGame('othello');
  const { agent, steps, games } = await train({
    game: 'othello',
    method,
    seconds: 60,
    workers: 2,
    tests: false,
  });
  yield { what: `${method} for 60 s on two threads`, measured: `${steps} steps, ${rounded(games)} games` };
  const result = playMatch(game, bare(game, agent), await openAgent(game, 'heuristic'), AGAINST_HEURISTIC);
  yield scoreRow('Against heuristic from the real start, with 10% random moves', result, floor);
}

/** The default form beside the one that evolves as its paper does, at equal CPU time. */
export async function* inBothForms(
  spec: string,
  method: string,
  [opponent, games]: [string, number],
  seconds: number,
): AsyncGenerator<Row> {
  const game = await loadGame(spec);
  const terms = { games: 400, seed: TEST_SEED };
  const agents: Agent[] = [];
  for (const settings of [method === 'mlp-de' ? { evolves: 'weights' } : { form: 'paper' }, {}]) {
    const { agent } = await trainOnCpu(seconds, { game: spec, method, settings });
    const name = Object.entries(settings)[0]?.join('=') ?? 'The default';
    agents.push(bare(game, agent));
    const result = playMatch(game, bare(game, agent), await openAgent(game, opponent), { ...terms, games });
    yield scoreRow(`${name}, ${agent.steps} steps in ${seconds} CPU-s, against ${opponent}`, result);
  }
  yield scoreRow('The default against the other', playMatch(game, agents[1], agents[0], terms), 0.5);
}

/** What differential evolution adds to back-propagation, and what the same time adds if that goes on instead. */
export async function* evolutionStage(spec: string, seconds: number): AsyncGenerator<Row> {
  const game = await loadGame(spec);
  const recipe = { game: spec, method: 'mlp-de' };
  const steps = Number((await trainOnCpu(0, recipe)).agent.settings.backpropSteps);
  const start = await trainOnCpu(Infinity, { ...recipe, steps });
  const left = Math.max(0, seconds - start.seconds);
  const evolved = await trainOnCpu(left, { game: spec, from: start.agent });
  // The step size falls over the steps that fit in the time, and pruning has been done.
  const more = Math.round((steps * left) / start.seconds);
  const taught = await trainOnCpu(Infinity, {
    game: spec,
    from: start.agent,
    steps: more,
    settings: { backpropSteps: steps + more, pruning: 0 },
  });
  yield {
    what: 'CPU-s of back-propagation, of evolution, and of more back-propagation',
    measured: [start, evolved, taught].map((run) => run.seconds.toFixed(0)).join(', '),
  };
  for (const [name, { agent }, floor] of [
    ['the network that it started from', start, 0.57],
    ['that network after more back-propagation', taught, 0.53],
  ] as const) {
    const result = playMatch(game, bare(game, evolved.agent), bare(game, agent), {
      games: 3000,
      seed: TEST_SEED,
    });
    yield scoreRow(`Against ${name}`, result, floor);
  }
}
