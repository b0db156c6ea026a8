// What the page asks of its workers about the position on show.
import { isModule } from '@playground/backstage/games';
import { type Choice, houseAgent, noteMisfit, sourceOfAgent, versionOf } from '@playground/backstage/library';
import { judge, thinker } from '@playground/backstage/worker';
import { type Answer, useAnswer } from '@playground/kit/shell';
import { deriveSeed } from '@x/core';
import type { Assessment } from '@x/lab/browser';
import { type Seat, TOP_LEVEL } from './match';
import type { Table } from './use-table';

const HINT_LEVEL = 8;

/** The seat's move, once its agent has chosen. Any change cancels the thinking. */
export function useMove(
  { game, match, scene }: Table,
  seat: Pick<Seat, 'agent' | 'level'> | undefined,
): Answer<string> {
  const { agent, level = 0 } = seat ?? {};
  const seed = deriveSeed(match.seed, scene.played.length);
  return useAnswer(
    agent && JSON.stringify([versionOf(game.spec), agent.id, level, seed, scene.text]),
    async (signal) =>
      thinker
        .call('move', [game.source, await sourceOfAgent(agent as Choice), scene.text, level, seed], signal)
        .catch((error) => noteMisfit(game.spec, agent as Choice, error)),
  );
}

/** Hints come from the strongest agent at hand, whoever the opponent is. */
export const adviser = ({ game }: Table): Pick<Seat, 'agent' | 'level'> => ({
  agent: houseAgent(game),
  level: game.info.seats === 1 && !isModule(game.spec) ? TOP_LEVEL : HINT_LEVEL,
});

/** Whose view the bar and the heat map show: the first agent in the game, so that it does not change with the turn. */
export const judgeOf = ({ game, match }: Table): Choice =>
  match.seats.find(({ agent }) => agent)?.agent ?? houseAgent(game);

let queue: Promise<unknown> = Promise.resolve();

/** The bar stays as it was until the next is known, and the heat does not. Positions that have passed are skipped. */
export function useAssessment(table: Table): Partial<Assessment> & { error?: unknown } {
  const { game, scene } = table;
  const agent = judgeOf(table);
  const version = versionOf(game.spec);
  const { value, latest, error } = useAnswer(
    scene.end ? undefined : `${version} ${agent.id} ${scene.text}`,
    (signal) => {
      const answer = queue.then(async () => {
        signal.throwIfAborted();
        const seen = await judge
          .call('assess', [game.source, await sourceOfAgent(agent), scene.text])
          .catch((failure) => noteMisfit(game.spec, agent, failure));
        return { ...seen, version };
      });
      queue = answer.catch(() => undefined);
      return answer;
    },
  );
  return { ...(latest?.version === version && latest), heat: value?.heat, error };
}
