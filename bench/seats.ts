import { type GeneralGame, Random } from '@x/core';
import { replay } from '@x/games/records';
import { loadGame, match, openAgent, score } from '@x/lab';
import { perfectPig, type Policy, shareAgainst } from './exact-pig';
import { examplePath, TEST_SEED, trained } from './learning';
import { type Benchmark, percent, type Row, rounded, scoreRow } from './row';

const MS = 5;
const GAMES_OF_2048 = 30;

async function* againstPerfectPig(path: string): AsyncGenerator<Row> {
  const game = await loadGame<GeneralGame>(examplePath('pig'));
  const [agent, random] = [await openAgent(game, `${path}:depth=1`), new Random(TEST_SEED)];
  const policyIn =
    (player: number): Policy =>
    (own, other, pot) => {
      const position = game.parse(
        JSON.stringify({ banked: player === 0 ? [own, other] : [other, own], pot, player }),
      );
      return position.moveName(agent.move(position, random)) === '"hold"';
    };
  const { policy, firstPlayerWins } = perfectPig();
  yield { what: 'The first player, with perfect play', measured: `${(100 * firstPlayerWins).toFixed(2)}%` };
  const share = shareAgainst(policyIn, policy);
  yield {
    what: 'At one ply against perfect play, exactly',
    measured: `${(100 * share).toFixed(2)}%`,
    target: '48.5%',
    met: share >= 0.485,
  };
}

const againstMcts =
  (name: string, seconds: number, games: number, floor: number): Benchmark =>
  () => {
    const game = examplePath(name);
    return trained(game, seconds, async function* (path) {
      const result = await match({
        game,
        a: `${path}:ms=${MS}`,
        b: `mcts:ms=${MS}`,
        games,
        openingPlies: 0,
        seed: TEST_SEED,
      });
      yield scoreRow(`Against mcts in every other seat, ms=${MS} each`, result, floor);
    });
  };

async function* tilesReached(path: string): AsyncGenerator<Row> {
  const game = await loadGame<GeneralGame>(examplePath('2048'));
  for (const budget of ['depth=1', `ms=${MS}`]) {
    let reached = 0;
    const result = await score({
      game: examplePath('2048'),
      agent: `${path}:${budget}`,
      games: GAMES_OF_2048,
      seed: TEST_SEED,
      onGame({ moves, rolls }) {
        const { position } = replay(game, { place: 'a game', moves: [...moves], rolls: rolls as number[][] });
        reached += Number(Math.max(...JSON.parse(position.format()).tiles) >= 2048);
      },
    });
    const share = reached / result.games;
    yield {
      what: `The 2048 tile, ${budget}`,
      measured: `${percent(share)} of ${result.games} games, with ${rounded(result.score)} points (${result.interval.map(rounded).join(' to ')})`,
      ...(budget !== 'depth=1' && { target: '80%', met: share >= 0.8 }),
    };
  }
}

export const SEATS: Record<string, Benchmark> = {
  'seats-pig': () => trained(examplePath('pig'), 20, againstPerfectPig),
  'seats-ur': againstMcts('ur-boardgame', 60, 200, 0.6),
  'seats-four-colours': againstMcts('four-colours', 60, 200, 1.5 / 4),
  'seats-2048': () => trained(examplePath('2048'), 120, tilesReached),
};
