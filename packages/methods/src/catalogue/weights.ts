import { InputError, lookUp } from '@x/core';
import type { AnyGame } from '@x/core/internal';
import { type AgentFile, fitGame, OWN, parseAgentFile } from '../agent-file/agent-file';
import { METHODS } from '../lists/methods';
import type { ModelWeights } from '../method/method';

function weightsOf(game: AnyGame, file: AgentFile): ModelWeights {
  if (file.method === OWN)
    throw new InputError(
      'a method of your own made this agent, so its weights are in the state that it kept',
    );
  const { weights, loader } = lookUp('method', file.method, METHODS);
  if (!weights) throw new InputError(`an agent of ${file.method} has no list of weights`);
  return weights(fitGame(file, game, loader.crosses?.(file)), file);
}

/** The weights in an agent file, which is given as text or as parsed JSON. They are a copy, in an order that `withWeights` shares. */
export const readWeights = (game: AnyGame, file: unknown): Float64Array =>
  Float64Array.from(weightsOf(game, parseAgentFile(file)).values);

/** The same agent with other weights, rounded to what its model can hold. A population is left out. */
export function withWeights(game: AnyGame, file: unknown, weights: ArrayLike<number>): AgentFile {
  const parsed = parseAgentFile(file);
  delete parsed.population;
  const { values, modelWith } = weightsOf(game, parsed);
  if (weights?.length !== values.length)
    throw new InputError(
      `the agent has ${values.length} weights, but the list has ${weights?.length ?? 'none'}`,
    );
  const given = Array.from(weights);
  const bad = given.findIndex((weight) => !Number.isFinite(weight));
  if (bad >= 0) throw new InputError(`weight ${bad} is ${String(given[bad])}, not a finite number`);
  return { ...parsed, model: modelWith(given) };
}
