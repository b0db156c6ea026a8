import { type Agent, type GeneralGame, randomAgent, readSettings, setting, unknownName } from '@x/core';
import { parseSpec, requireTwoPlayers } from '@x/core/internal';
import { geneticAgent, greedyAgent } from '@x/ga';
import { mctsAgent, searchAgent } from '@x/minimax';

/** An agent's name and settings, as a spec such as `search:depth=4` gives them. */
export interface AgentSpec {
  name: string;
  settings: object;
}

type AgentMaker = (settings: object) => Agent;

const SETTINGS = { errs: setting.real(0, 0, 1, 'The chance that a move is random') };

/** The built-in agents that play this game by a table of weights. */
export const weightedAgents = (game: GeneralGame): Record<string, AgentMaker> => ({
  ga: (settings) => geneticAgent(requireTwoPlayers(game, 'the agent ga'), settings),
  greedy: (settings) => greedyAgent(requireTwoPlayers(game, 'the agent greedy'), settings),
});

function builtInAgents(game: GeneralGame): Record<string, AgentMaker> {
  const simple = Object.entries(game.baselines ?? {}).map(([name, agent]) => [
    name,
    (settings: object): Agent => readSettings(name, {}, settings) && agent,
  ]);
  return {
    random: (settings) => readSettings('random', {}, settings) && randomAgent(game),
    ...Object.fromEntries(simple),
    ...weightedAgents(game),
    search: (settings) => searchAgent(game, settings),
    mcts: (settings) => mctsAgent(game, settings),
  };
}

export const isBuiltIn = (game: GeneralGame, name: string): boolean =>
  Object.hasOwn(builtInAgents(game), name.toLowerCase());

/** Reads no file, so it suits a page, and a spec that itself came out of a file. */
export function referToBuiltIn(game: GeneralGame, spec: string): AgentSpec {
  const { name, settings } = parseSpec(spec);
  if (!isBuiltIn(game, name)) throw unknownName('agent', name, Object.keys(builtInAgents(game)));
  return { name: name.toLowerCase(), settings };
}

/** Every agent takes the setting `errs`, and `make` gets the others. */
export function withErrs(game: GeneralGame, spec: AgentSpec, make: AgentMaker): Agent {
  const { errs: given, ...settings } = spec.settings as { errs?: unknown };
  const { errs } = readSettings(spec.name, SETTINGS, { errs: given });
  const agent = make(settings);
  if (errs === 0) return agent;
  const blunderer = randomAgent(game);
  return {
    settings: { ...agent.settings, errs },
    move: (position, random) => (random.float() < errs ? blunderer : agent).move(position, random),
  };
}

export const builtInAgent = (game: GeneralGame, spec: AgentSpec): Agent =>
  withErrs(game, spec, builtInAgents(game)[spec.name]);
