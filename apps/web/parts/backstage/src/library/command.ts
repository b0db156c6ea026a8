import { EXAMPLES } from '../games/names';
import type { Order } from '../tasks/training';

const word = (text: string): string =>
  /^[\w.:=,/-][\w.:=,/#-]*$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

/** The command that trains the same agent. `path` is that of a user's module. */
export function trainCommand(
  {
    game,
    method,
    steps,
    seed = 1,
    settings = {},
    from,
  }: Pick<Order, 'game' | 'method' | 'steps'> & Partial<Order>,
  path = EXAMPLES.includes(game) ? `examples/games/${game}.js` : game,
): string {
  return [
    ...['evoplay', 'train', path, '--method', method, '--steps', String(steps)],
    ...(seed === 1 ? [] : ['--seed', String(seed)]),
    ...Object.entries(settings).flatMap((pair) => ['--set', pair.join('=')]),
    ...(from ? ['--from', 'FILE'] : []),
  ]
    .map(word)
    .join(' ');
}
