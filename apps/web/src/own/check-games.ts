import type { Findings, GameSource } from '@playground/backstage/games';
import { type OwnGame, ownGame, ownGames, shelfOf, sourceOf, versionOf } from '@playground/backstage/library';
import type { Trace } from '@playground/backstage/tasks';
import { HangError, newWorker } from '@playground/backstage/worker';
import { messageOf } from '@playground/kit/words';
import { effect } from '@preact/signals';

const RETRACING_SECONDS = 3;

function inspect(source: GameSource, traceFrom?: number): Promise<Findings> {
  const worker = newWorker(traceFrom === undefined ? undefined : RETRACING_SECONDS);
  return worker.call('inspectRules', [source, traceFrom]).finally(worker.close);
}

/**
 * A worker that was ended cannot say where it was. But the checks repeat exactly, so they run again
 * and report every call from the last that was heard of.
 */
async function findingsOf(source: GameSource): Promise<Findings> {
  try {
    return await inspect(source);
  } catch (error) {
    const traceOf = (failure: unknown): Partial<Trace> =>
      (failure instanceof HangError && Object(failure.lastBeat)) || {};
    const { calls } = traceOf(error);
    const { name, line = [] } =
      calls === undefined ? {} : await inspect(source, calls).then(() => ({}) as Partial<Trace>, traceOf);
    const message = name
      ? `a call of your \`${name}\` does not return, so it seems to be in a loop`
      : messageOf(error);
    return { fault: { message, line } };
  }
}

const begun = new Set<string>();

async function check(game: OwnGame): Promise<void> {
  begun.add(versionOf(game.spec));
  const findings = await findingsOf(await sourceOf(game));
  if (ownGame(game.spec)?.version === game.version) await shelfOf(game).change(game.id, { findings });
}

/** Checks each version of a user's rules once, in the background. */
export function checkGames(): void {
  effect(() =>
    ownGames().forEach((game) => game.findings || begun.has(versionOf(game.spec)) || void check(game)),
  );
}
