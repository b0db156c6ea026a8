import { type Agent, type Game, OVER, Random, randomAgent } from '@x/core';
import { othello } from '@x/games';
import { loadGame, match } from '@x/lab';
import { mctsAgent, perft, searchAgent } from '@x/minimax';
import { examplePath } from './learning';
import { type Benchmark, ratesOf, ratioRow, type Row, scoreRow } from './row';

const withoutKernel = (game: Game): Game => ({ ...game, kernel: undefined });

export async function* perftSpeed(): AsyncGenerator<Row> {
  const games = [othello(), withoutKernel(othello())];
  const [tuned, twin] = await ratesOf(...games.map((game) => () => perft(game, game.start(), 10)));
  yield ratioRow('Othello perft 10, kernel against its twin', tuned, twin, 'leaves/s', 2.5);
  const signatures = games.map((game) => {
    const [agent, position] = [searchAgent(game, { depth: 8 }), game.start()];
    let nodes = 0;
    while (position.turn() !== OVER) {
      const analysis = agent.analyse(position);
      nodes += analysis.nodes;
      position.play(analysis.move);
    }
    return nodes;
  });
  yield {
    what: 'Nodes in a whole game at depth 8, with the rules in their kernel and in their twin',
    measured: signatures.join(' and '),
    target: 'the same',
    met: signatures[0] === signatures[1],
  };
}

/** The times of 100 moves, slowest first, in games against a random player. */
function moveTimes(game: Game, agent: Agent): number[] {
  const [random, other] = [new Random(1), randomAgent(game)];
  const times: number[] = [];
  for (
    let position = game.start();
    times.length < 100;
    position = position.turn() === OVER ? game.start() : position
  ) {
    const started = performance.now();
    const move = agent.move(position, random);
    times.push(performance.now() - started);
    position.play(random.float() < 0.5 ? move : other.move(position, random));
  }
  return times.sort((a, b) => b - a);
}

export async function* latency(): AsyncGenerator<Row> {
  const before = process.memoryUsage().rss;
  const game = othello();
  searchAgent(game, { ms: 5000, table: 16 }).analyse(game.start());
  const growth = (process.memoryUsage().rss - before) / 2 ** 20;
  yield {
    what: 'Growth of the process in a search of 5 s with table=16',
    measured: `${growth.toFixed(1)} MB`,
    target: '16 MB and 4 for compiled code',
    met: growth <= 20,
  };

  for (const spec of [
    'dice-overflow',
    'tic-tac-toe',
    'othello',
    'connect-four',
    'pawns',
    'gomoku',
    examplePath('kalah'),
    examplePath('kalah-boardgame'),
  ]) {
    const rules = await loadGame(spec);
    const [search, mcts] = [searchAgent, mctsAgent].map(
      (create) => moveTimes(rules, create(rules, { ms: 200 }))[1],
    );
    const measured = `search ${search.toFixed(1)} ms, mcts ${mcts.toFixed(1)} ms`;
    yield {
      what: `99th of 100 moves at ms=200, ${spec.split(/[/\\]/).at(-1)}`,
      measured,
      target: '220 ms',
      met: Math.max(search, mcts) <= 220,
    };
  }
}

/** High levels are slow and games of Dice Overflow are long, so they get fewer games. */
async function* ladder(agent: string, gamesByLevel: number[]): AsyncGenerator<Row> {
  for (const game of ['othello', 'dice-overflow']) {
    for (const [index, count] of gamesByLevel.entries()) {
      const [level, games] = [index + 2, game === 'othello' || count > 200 ? count : count / 2];
      const result = await match({
        game,
        a: `${agent}:level=${level}`,
        b: `${agent}:level=${level - 1}`,
        games,
      });
      yield {
        ...scoreRow(`${game}, level ${level} against ${level - 1}`, result),
        target: 'an interval above 50%',
        met: result.interval[0] > 0.5,
      };
    }
  }
}

export const LEVELS: Record<string, Benchmark> = {
  'levels-search': () => ladder('search', [400, 400, 400, 400, 400, 160, 120, 80, 60]),
  'levels-mcts': () => ladder('mcts', [400, 400, 200, 160, 120]),
};
