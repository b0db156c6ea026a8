import { preference } from '@playground/kit/storage';
import { computed } from '@preact/signals';

const MOST = 8;

export interface Unfinished {
  link: string;
  title: string;
}

/** Version 0.1 kept one game here, and not a list. */
const stored = preference<Unfinished[] | Unfinished>('unfinished', []);

/** The games that were left in the middle, the latest first. */
export const unfinished = computed(() =>
  [stored.current.value].flat().filter(({ link }) => link?.startsWith('#/')),
);

export const queryOf = (link: string): URLSearchParams => new URLSearchParams(link.split('?')[1]);

/** One game keeps its seed, whatever happens to its seats and moves. */
const identityOf = (link: string): string => ['game', 'seed'].map((key) => queryOf(link).get(key)).join(' ');
const others = (link: string): Unfinished[] =>
  unfinished.peek().filter((game) => identityOf(game.link) !== identityOf(link));

export const remember = (game: Unfinished): void => stored.set([game, ...others(game.link)].slice(0, MOST));

export function forget(link: string): void {
  if (others(link).length < unfinished.peek().length) stored.set(others(link));
}
