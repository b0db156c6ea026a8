import {
  type Game,
  type GeneralGame,
  InputError,
  isDuel,
  type Setting,
  type SoloGame,
  unknownName,
} from '@x/core';
import { type AnyGame, parseSpec, withSeats } from '@x/core/internal';
import { GAMES } from '@x/games/internal';
import {
  type AgentFile,
  defaultMethod,
  explainAgent as explain,
  METHODS,
  weightedAgents,
} from '@x/methods/internal';
import type { Section } from '@x/reports/internal';
import { builtInGame } from '@x/workbench/internal';

/** The built-in game that a spec such as `gomoku:size=15` stands for. */
export function gameNamed(spec: string): Game | (SoloGame & GeneralGame) {
  const game = builtInGame(spec);
  if (!game) throw unknownName('game', parseSpec(spec).name, Object.keys(GAMES));
  return game as Game;
}

/** The agents that need no file. */
export function agentsFor(given: GeneralGame | SoloGame): string[] {
  const game: AnyGame = withSeats(given);
  const own = Object.keys({ ...(isDuel(game) && weightedAgents(game)), ...game.baselines });
  return game.starts ? ['random'] : ['search', 'mcts', ...own, 'random'];
}

/** What an agent has learned, as a report would show it. */
export const explainAgent = (game: GeneralGame | SoloGame, file: AgentFile): Section[] =>
  explain(withSeats(game), file);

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
export function methodsFor(given: GeneralGame | SoloGame): Record<string, Record<string, Setting<unknown>>> {
  const game = withSeats(given);
  const names = [defaultMethod(game), ...Object.keys(METHODS)].filter(
    (name) => name in METHODS && admits(name, game),
  );
  return Object.fromEntries(names.map((name) => [name, METHODS[name].settings]));
}

export const METHOD_SUMMARIES: Record<string, string> = Object.fromEntries(
  Object.entries(METHODS).map(([name, { summary }]) => [name, summary]),
);
