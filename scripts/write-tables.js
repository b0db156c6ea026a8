// Writes the manual's tables of games and methods from the built packages, so that neither can miss one.
import { readFileSync, writeFileSync } from 'node:fs';
import { formatSpec } from '../packages/core/dist/internal/index.js';
import { GAMES } from '../packages/games/dist/internal/index.js';
import { METHODS } from '../packages/methods/dist/internal/index.js';

const WRITTEN = /(<!-- Written from .*? -->\r?\n).*?(<!-- End of what is written -->)/s;

function writeTable(page, header, rows) {
  const path = new URL(`../docs/${page}`, import.meta.url);
  const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`);
  const before = readFileSync(path, 'utf8');
  const after = before.replace(WRITTEN, (_, start, end) => `${start}\n${lines.join('')}\n${end}`);
  if (after !== before) writeFileSync(path, after);
}

writeTable(
  'games.md',
  ['Name, with its default settings', 'Rules', 'Random plies of an opening'],
  Object.values(GAMES).map(({ create, summary }) => {
    const game = create({});
    return [`\`${formatSpec(game)}\``, summary, game.openingPlies];
  }),
);

writeTable(
  'methods.md',
  ['Method', 'What it does'],
  Object.entries(METHODS).map(([name, { summary }]) => [`\`${name}\``, summary]),
);
