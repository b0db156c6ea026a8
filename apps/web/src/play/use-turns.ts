import { titleOf } from '@playground/backstage/games';
import { amend, go, linkTo, notify } from '@playground/kit/shell';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { linkOf, type Match, newSeed } from './match';
import { forget, remember } from './unfinished';
import { useMove } from './use-agents';
import type { Table } from './use-table';
import { prefersStill } from './use-waves';

/** An agent waits, so that the eye can follow. A roll has to be read, with or without motion. */
const PACE_MS = { watching: 550, playing: 350, rolling: 700, fast: 110 };

interface Turns {
  change(changes: Partial<Match>): void;
  play(name: string): void;
  restart(): void;
  /** Why the agent to move could not, until it is asked again. */
  failure?: unknown;
}

/** Makes the game go on: agents move when it is their turn and `isHeld` is not set, and it is remembered until it ends. */
export function useTurns(table: Table, isHeld: boolean): Turns {
  const { game, match, query, scene, isStale } = table;
  const { seats, isPaused, isFast } = match;
  const isWatching = seats.every(({ agent }) => agent);
  const link = linkOf(match);
  const [failure, setFailure] = useState<unknown>();
  const isTouched = useRef(false);

  function change(changes: Partial<Match>): void {
    isTouched.current = true;
    setFailure(undefined);
    amend(linkOf({ ...match, ...changes }));
  }
  const play = (name: string): void => change({ moves: [...scene.played.map((step) => step.name), name] });
  function restart(): void {
    if (!scene.end && !isWatching && scene.played.length > 2)
      notify('Started again.', { action: { label: 'Undo', run: () => go(link) }, isBrief: true });
    forget(link);
    change({ moves: [], seed: newSeed(), rolls: undefined, isPaused: false, isFast: false });
  }

  // A link that left things out is spelled out, so that it means the same to whoever gets it.
  useLayoutEffect(() => {
    if (!isStale && link !== linkTo('play', Object.fromEntries(query))) amend(link);
  }, [query, isStale]);

  const isAwaited = scene.turn !== undefined && !isPaused && !isStale && !scene.problem;
  const reply = useMove(table, isAwaited ? seats[scene.turn as number] : undefined);
  useEffect(() => {
    if (!reply.error) return;
    change({ isPaused: true });
    setFailure(reply.error);
  }, [reply.error]);
  useEffect(() => {
    const usual = game.info.hasDice
      ? 'rolling'
      : isWatching
        ? 'watching'
        : prefersStill()
          ? 'fast'
          : 'playing';
    const pace = PACE_MS[isWatching && isFast ? 'fast' : usual];
    const timer = reply.value && !isHeld ? setTimeout(play, pace, reply.value) : undefined;
    return () => clearTimeout(timer);
  }, [link, reply.value, isHeld]);

  // Looking at a game leaves the list alone. It is the scene that knows whether one is over.
  useEffect(() => {
    if (isStale || !isTouched.current) return;
    if (!scene.end && scene.played.some(({ mover }) => !seats[mover].agent))
      remember({ link, title: titleOf(game.spec) });
    else forget(link);
  }, [link, isStale]);

  return { change, play, restart, failure };
}
