import { InputError, isDuel, type Setting, unknownName } from '@x/core';
import { type AnyGame, parseSpec } from '@x/core/internal';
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
  game.starts
    ? ['random']
    : [
        'search',
        'mcts',
        ...Object.keys({ ...(isDuel(game) && weightedAgents(game)), ...game.baselines }),
        'random',
      ];

function admits(name: string, game: AnyGame): boolean {
  try {
    METHODS[name].admit?.(game);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The methods that can learn the game, each with its settings. The default comes first. */
export function methodsFor(game: AnyGame): Record<string, Record<string, Setting<unknown>>> {
  const names = [defaultMethod(game), ...Object.keys(METHODS)].filter(
    (name) => name in METHODS && admits(name, game),
  );
  return Object.fromEntries(names.map((name) => [name, METHODS[name].settings]));
}

export const METHOD_SUMMARIES: Record<string, string> = Object.fromEntries(
  Object.entries(METHODS).map(([name, { summary }]) => [name, summary]),
);
