import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { othello } from '@x/games';
import { readRecords, replay } from '@x/games/records';
import { createSolver } from '@x/minimax';
import type { Row } from './row';

const PROBLEMS = fileURLToPath(new URL('../../shared/data/othello/fforum-40-59.obf', import.meta.url));
const FLOOR = 5;

interface Solver {
  othello: typeof othello;
  createSolver: typeof createSolver;
}

function solveAll(solver: Solver, positions: string[]): { value: number; nodes: number; seconds: number }[] {
  const game = solver.othello();
  const solve = solver.createSolver(game);
  return positions.map((text) => {
    const before = process.cpuUsage();
    const { value, nodes } = solve(game.parse(text));
    const { user, system } = process.cpuUsage(before);
    return { value, nodes, seconds: (user + system) / 1e6 };
  });
}

/** FForum 40 to 44. `folder` is a built checkout of the first release, to race against. */
export async function* endgames(folder?: string): AsyncGenerator<Row> {
  if (!existsSync(PROBLEMS))
    return yield { what: 'FForum', measured: 'skipped, since ../shared/data is absent' };
  const [game, bytes] = [othello(), readFileSync(PROBLEMS)];
  const published = [...bytes.toString().matchAll(/ [XO]; \w+:([+-]\d+)/g)].map(([, value]) => Number(value));
  const positions = readRecords(game, bytes)
    .slice(0, 5)
    .map((record) => replay(game, record).position.format());
  const ours = solveAll({ othello, createSolver }, positions);
  for (const [index, { value, nodes, seconds }] of ours.entries()) {
    yield {
      what: `FForum ${40 + index}`,
      measured: `${value}, in ${seconds.toFixed(1)} CPU-seconds and ${Math.round(nodes / 1e6)} million nodes`,
      target: String(published[index]),
      met: value === published[index],
    };
  }
  const what = 'All five, against the first release';
  if (!folder) return yield { what, measured: 'skipped: name a built checkout of it' };
  const built = (name: string): Promise<Solver> =>
    import(pathToFileURL(`${folder}/packages/${name}/dist/index.js`).href);
  const theirs = solveAll({ ...(await built('games')), ...(await built('minimax')) }, positions);
  const [now, then] = [ours, theirs].map((solved) => solved.reduce((sum, { seconds }) => sum + seconds, 0));
  yield {
    what,
    measured: `${(then / now).toFixed(1)} times as fast (${now.toFixed(1)} against ${then.toFixed(1)} CPU-seconds)`,
    target: `${FLOOR} times`,
    met: then / now >= FLOOR,
  };
}
