import {
  type Forecaster,
  type GeneralEvaluator,
  type GeneralGame,
  type GeneralPosition,
  InputError,
  OVER,
  Random,
  randomAgent,
} from '@x/core';
import { createPlayOut, UNFINISHED } from './play-out';

const SAMPLED_POSITIONS = 100;
/** Keeps the best evaluation short of a win. */
const MAX_LEAD = 1e4;

/** Each seat's value, less the mean of them all. */
function leadsOf(seats: number, evaluator: GeneralEvaluator, position: GeneralPosition): number[] {
  if (seats === 2) {
    const lead = evaluator.evaluate(position);
    return [lead, -lead];
  }
  const values = evaluator.evaluateSeats?.(position) ?? [];
  if (values.length !== seats) throw new InputError(`search: ${seats} seats need an evaluation for each`);
  const mean = values.reduce((sum, value) => sum + value, 0) / seats;
  return values.map((value) => value - mean);
}

/** The mean size of a lead in random play. */
function usualLead(game: GeneralGame, evaluator: GeneralEvaluator): number {
  const [random, agent] = [new Random(1), randomAgent(game)];
  let [total, position] = [0, game.start(random)];
  for (let count = 0; count < SAMPLED_POSITIONS; count++) {
    if (position.turn() !== OVER) position.play(agent.move(position, random), random);
    if (position.turn() === OVER) position = game.start(random);
    else total += Math.min(1e9, Math.max(...leadsOf(game.sides.length, evaluator, position)));
  }
  return total / SAMPLED_POSITIONS || 1;
}

/** Chance averages evaluations with wins and losses, so leads of any scale become shares, in the same order. */
function sharesByLead(game: GeneralGame, evaluator: GeneralEvaluator): Forecaster {
  const scale = 2 * usualLead(game, evaluator);
  return {
    forecast(position, out) {
      let total = 0;
      leadsOf(out.length, evaluator, position).forEach((lead, seat) => {
        const size = Math.min(MAX_LEAD, Math.abs(lead / scale));
        const odds = size + Math.sqrt(1 + size * size);
        total += out[seat] = lead < 0 ? 1 / odds : odds;
      });
      for (let seat = 0; seat < out.length; seat++) out[seat] /= total;
    },
  };
}

/**
 * A lone seat's evaluation is its expected score. With none, several seats are level, and a lone one is judged
 * by a random playout, since any fixed guess would have it either rush to the end or put the end off.
 */
export function forecasterFor(
  game: GeneralGame,
  evaluator: GeneralEvaluator | undefined,
  limits: { random: Random; deadline: number },
): Forecaster {
  if (game.sides.length > 1)
    return evaluator ? sharesByLead(game, evaluator) : { forecast: (_, out) => out.fill(1 / out.length) };
  if (evaluator) return { forecast: (position, out) => out.fill(evaluator.evaluate(position)) };
  const playOut = createPlayOut(game);
  return {
    forecast: (position, out) => out.set(playOut(position, limits.random, limits.deadline) ?? [UNFINISHED]),
  };
}
