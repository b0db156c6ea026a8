import { type Setting, unknownName } from '@x/core';
import { type AnyGame, isSolo, parseSpec } from '@x/core/internal';
import { GAMES } from '@x/games/internal';
import { defaultMethod, METHODS, weightedAgents } from '@x/methods/internal';
import { builtInGame } from '@x/workbench/internal';

/** The built-in game that a spec such as `gomoku:size=15` stands for. */
export function gameNamed(spec: string): AnyGame {
  const game = builtInGame(spec);
  if (!game) throw unknownName('game', parseSpec(spec).name, Object.keys(GAMES));
  return game;
}

/** The agents that need no file. */
export const agentsFor = (game: AnyGame): string[] =>
  isSolo(game)
    ? ['random']
    : ['search', 'mcts', ...Object.keys({ ...weightedAgents(game), ...game.baselines }), 'random'];

/** The methods that take a game of so many players, each with its settings. The default comes first. */
export function methodsFor(game: AnyGame): Record<string, Record<string, Setting<unknown>>> {
  const names = [defaultMethod(game), ...Object.keys(METHODS)].filter(
    (name) => name in METHODS && (!isSolo(game) || METHODS[name].startSolo),
  );
  return Object.fromEntries(names.map((name) => [name, METHODS[name].settings]));
}

export const METHOD_SUMMARIES: Record<string, string> = Object.fromEntries(
  Object.entries(METHODS).map(([name, { summary }]) => [name, summary]),
);
