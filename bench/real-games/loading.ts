import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Game, InputError, OVER, Random, randomAgent } from '@x/core';
import type { Rules } from '@x/games';
import { loadGame } from '@x/lab';
import { findGame } from '@x/workbench/internal/node';
import { ratesOf, ratioRow, type Row, rounded } from '../row';
import type { Checkout } from './checkout';
import { reducerOf, replays } from './reducer';

/** Those with no chance and nothing hidden. */
const ELEVEN =
  'bashni checkers chess cornerus fourinarow kriegspiel mancala ninemensmorris reversi rota tictactoe'.split(
    ' ',
  );
const MAX_LINES = 15;
const MAX_START_SECONDS = 5;
const PLAY_MS = 1500;
const MIN_PLIES = 20;

/** Random games, of which the last may be cut short. */
function randomGames(game: Game, most: number): string[][] {
  const [agent, random, deadline] = [randomAgent(game), new Random(2), performance.now() + PLAY_MS];
  const games: string[][] = [];
  while (games.length < most && performance.now() < deadline) {
    const [position, moves] = [game.start(), [] as string[]];
    while (
      position.turn() !== OVER &&
      moves.length < game.plyLimit &&
      (moves.length < MIN_PLIES || performance.now() < deadline)
    ) {
      const move = agent.move(position, random);
      moves.push(position.moveName(move));
      position.play(move);
    }
    games.push(moves);
  }
  return games;
}

export async function* loadAndReplay(checkout: Checkout): AsyncGenerator<Row> {
  for (const name of ELEVEN) {
    const game = await loadGame(checkout.owner(name));
    const games = randomGames(game, 5);
    const reducer = await reducerOf(checkout, name);
    const isSame = games.every((moves) => replays(game, reducer, moves));
    yield {
      what: name,
      measured: `${checkout.lines(name)} lines; ${rounded(games.flat().length)} random moves ${isSame ? 'replay' : 'DO NOT replay'} in the reducer`,
      target: `${MAX_LINES} lines, and the same states`,
      met: isSame && checkout.lines(name) <= MAX_LINES,
    };
  }
}

/** All that `train` does to a game before its first step. */
export async function* timeToStart(checkout: Checkout): AsyncGenerator<Row> {
  for (const name of [...ELEVEN, 'chess-js', 'chessops']) {
    const [started, cpu] = [performance.now(), process.cpuUsage()];
    (await loadGame(checkout.owner(name))).reading?.current();
    const [seconds, { user, system }] = [(performance.now() - started) / 1000, process.cpuUsage(cpu)];
    yield {
      what: `${name}: loading, checking and reading`,
      measured: `${seconds.toFixed(1)} s (${((user + system) / 1e6).toFixed(1)} s of CPU)`,
      target: `${MAX_START_SECONDS} s`,
      met: seconds <= MAX_START_SECONDS,
    };
  }
}

const REASONS = {
  'needs enumerate': /no ai\.enumerate/,
  'hides information': /Hidden/,
  'has simultaneous moves': /Simultaneous/,
};

/** What each game's own file gets, with no module beside it. */
export async function* everyGame({ games }: Checkout): AsyncGenerator<Row> {
  const verdicts = new Map<string, string[]>();
  const files = readdirSync(games, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /^\w+.game\.ts$/i.test(file),
  );
  for (const file of files.sort()) {
    const verdict = await findGame(join(games, file)).then(
      () => 'loads',
      (error) => {
        if (!(error instanceof InputError)) throw error;
        return Object.entries(REASONS).find(([, sign]) => sign.test(error.message))?.[0] ?? error.message;
      },
    );
    verdicts.set(verdict, [...(verdicts.get(verdict) ?? []), file.slice(0, -'/game.ts'.length)]);
  }
  for (const [what, names] of verdicts) yield { what, measured: `${names.length} (${names.join(', ')})` };
}

/** Both sides play the same recorded moves. */
export async function* phases(checkout: Checkout): AsyncGenerator<Row> {
  for (const name of ['ninemensmorris', 'rota']) {
    const found = await findGame(checkout.owner(name));
    const { rules } = ('module' in found ? found.module.source : {}) as { rules: Rules };
    const lines = randomGames(await loadGame(checkout.owner(name)), 20).map((moves) =>
      moves.map((move) => JSON.parse(move)),
    );
    const plies = lines.flat().length;
    // One after the other: once Immer's drafts have been through the rules, the engine compiles them less well.
    const repeats = Math.ceil(20_000 / plies);
    const [ours] = await ratesOf(() => {
      for (let round = 0; round < repeats; round++)
        for (const line of lines) line.reduce((state, move) => rules.play(state, move), rules.start());
      return repeats * plies;
    });
    const { start, step } = await reducerOf(checkout, name);
    const some = lines.slice(0, Math.ceil((500 * lines.length) / plies));
    const [theirs] = await ratesOf(() => {
      for (const line of some) line.reduce((state, move) => step(state, move), start);
      return some.flat().length;
    });
    yield ratioRow(`${name}, against the reducer`, ours, theirs, 'moves/s', 30);
  }
}
