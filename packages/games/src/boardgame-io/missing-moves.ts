import { InputError } from '@x/core';
import type { Flow } from './flow/flow';
import { declaredMoves } from './flow/phases';
import type { Watch } from './probe';
import { parametersOf } from './signature';

/** Where a game was found, for the module that should import it. */
export interface Origin {
  path: string;
  exportName: string;
  watch?: Watch;
}

const literal = (text: string): string => `'${text.replace(/['\\]/g, '\\$&')}'`;

function moveLines({ config, match }: Flow): string[] {
  return [...declaredMoves(config)].map(([name, move]) => {
    const parameters = parametersOf(move).slice(match.isOldStyle ? 2 : 1);
    const args = parameters.length > 0 ? `/* ${parameters.join(', ')} */` : '';
    return `  { move: ${literal(name)}, args: [${args}] },`;
  });
}

/** Says what to write, with the game's own names filled in. */
export function missingMoves(flow: Flow, origin: Origin | undefined): InputError {
  const list = [
    '// One entry for every choice of arguments. Entries that the game finds invalid are skipped.',
    'export const enumerate = (G, ctx, playerID) => [',
    ...moveLines(flow),
    '];',
  ];
  const caveat = flow.config.playerView
    ? ' (but if its playerView ever hides anything, it will be refused)'
    : '';
  const problem = `the game has no ai.enumerate, and its moves must be listed${caveat}`;
  if (!origin) return new InputError(`${problem}. Give this as the option enumerate:\n\n${list.join('\n')}`);

  const [, folder, stem, extension] = /^(.*?)([^/\\]+)(\.\w+)$/.exec(origin.path) ?? [
    '',
    '',
    origin.path,
    '',
  ];
  const own = `${folder}${stem}.evoplay${extension.replace(/x$/, '').replace('.c', '.m')}`;
  const module = [
    `export { ${origin.exportName} } from ${literal(`./${stem}${extension}`)};`,
    ...(flow.match.isOldStyle ? ["export const boardgameVersion = '0.49';"] : []),
    ...list,
  ];
  return new InputError(
    `${problem}. Save this as ${own}, fill in the arguments, and name that file as the game:\n\n${module.join('\n')}`,
  );
}
