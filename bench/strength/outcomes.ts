import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Random } from '@x/core';
import { loadGame, openAgent } from '@x/lab';

const PATH = fileURLToPath(new URL('../../../shared/data/connect-four/outcomes.txt', import.meta.url));
const WORST_TO_BEST = '-LDW';

export const hasOutcomes = (): boolean => existsSync(PATH);

/** In how many solved positions of Connect Four the agent throws away a win or a draw. */
export async function countErrors(spec: string): Promise<{ errors: number; positions: number }> {
  const game = await loadGame('connect-four');
  const lines = readFileSync(PATH, 'utf8').trim().split(/\r?\n/);
  const agent = await openAgent(game, spec);
  const errors = lines.filter((line, index) => {
    const [played, outcomes] = line.split(' ');
    const position = game.start();
    for (const column of played) position.play(Number(column) - 1);
    const worths = [...outcomes].map((outcome) => WORST_TO_BEST.indexOf(outcome));
    return worths[agent.move(position, new Random(index))] < Math.max(...worths);
  });
  return { errors: errors.length, positions: lines.length };
}
