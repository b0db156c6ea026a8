import { EXAMPLES, fullSpec, nameOf } from '@playground/backstage/games';
import type { OwnGame } from '@playground/backstage/library';
import { parseSpec } from '@x/core/internal';

type Module = Pick<OwnGame, 'fileName' | 'exportName' | 'isBoardgame'>;

const USES = {
  builtIn: 'export const reply = (position) =>\n  opponent.move(position, { ms: 200 });',
  plain:
    'export const reply = (state) =>\n  opponent.move(JSON.stringify(state), { ms: 200 }).then(JSON.parse);',
  boardgame:
    '// For multiplayer: Local({ bots: { 1: Bot } })\nexport const Bot = boardgameWorkerBot(opponent, { ms: 200 });',
};

const text = (value: string): string => `'${value.replace(/['\\]/g, '\\$&')}'`;

/** The imports that make a game in a worker, and the expression that is the game. */
function gameCode(spec: string, module?: Module): [imports: string[], game: string] {
  if (!module) {
    const { name, settings } = parseSpec(fullSpec(spec));
    const maker = name.replace(/-./g, ([, letter]) => letter.toUpperCase());
    const pairs = Object.entries(settings).map(
      ([key, value]) => `${key}: ${/^\d+$/.test(value) ? value : text(value)}`,
    );
    const given = fullSpec(spec) === fullSpec(name) ? '' : `{ ${pairs.join(', ')} }`;
    return [[`import { ${maker} } from 'evoplay/games/${name}';`], `${maker}(${given})`];
  }
  const { fileName, exportName = 'default', isBoardgame } = module;
  const from = text(`./${fileName}`);
  const definer = `import { defineGame } from 'evoplay/games/user-game';`;
  if (!isBoardgame) {
    const names = exportName === 'default' ? 'rules' : `{ ${exportName} as rules }`;
    return [[definer, `import ${names} from ${from};`], 'defineGame(rules)'];
  }
  return [
    [
      `import { boardgameRules } from 'evoplay/games/boardgame-io';`,
      definer,
      `import * as rules from ${from};`,
    ],
    `defineGame(boardgameRules(rules.${exportName}, rules))`,
  ];
}

/** A worker's script and a page's, which together play an agent of this game. */
export function embeddingCode(spec: string, own?: Module): { worker: string; page: string } {
  const module =
    own ?? (EXAMPLES.includes(spec) ? { fileName: `${spec}.js`, isBoardgame: false } : undefined);
  const [imports, game] = gameCode(spec, module);
  const use = !module ? USES.builtIn : module.isBoardgame ? USES.boardgame : USES.plain;
  const file = text(`./${nameOf(spec)}-agent.json`);
  return {
    worker: [
      `import { serveAgent } from 'evoplay/lab/play';`,
      ...imports,
      '',
      `serveAgent(${game}, new URL(${file}, import.meta.url));`,
    ].join('\n'),
    page: [
      ...(module?.isBoardgame ? [`import { boardgameWorkerBot } from 'evoplay/games/boardgame-io';`] : []),
      `import { workerAgent } from 'evoplay/lab/play';`,
      '',
      'const opponent = workerAgent(() => new Worker(',
      `  new URL('./worker.js', import.meta.url),`,
      `  { type: 'module' },`,
      '));',
      use,
    ].join('\n'),
  };
}
