import { signal } from '@preact/signals';

const RETRY_MS = 250;

export interface Route {
  page: string;
  query: URLSearchParams;
  /** Counts navigations. Each one starts its page afresh. */
  visit: number;
}

function read(visit: number): Route {
  const [page, ...query] = location.hash.replace(/^#\/?/, '').split('?');
  return { page, query: new URLSearchParams(query.join('?')), visit };
}

/** It lives after the `#`, so a static host needs no rules. */
export const route = signal(read(0));
let known = location.hash;
let retry: ReturnType<typeof setTimeout> | undefined;
addEventListener('hashchange', () => {
  clearTimeout(retry);
  known = location.hash;
  route.value = read(route.value.visit + 1);
});

export const linkTo = (page: string, query: Record<string, string>): string =>
  `#/${page}?${new URLSearchParams(query)}`;

export const go = (link: string): void => location.assign(link);

/** The whole address of a link, to hand to someone. */
export const addressOf = (link: string): string => new URL(link, location.href).href;

/**
 * Changes the address with no new entry in the history, and no new visit. A navigation under way wins.
 * Browsers refuse a burst of changes, Chromium in silence and the others by throwing, so it tries until one holds.
 */
export function amend(link: string): void {
  clearTimeout(retry);
  if (location.hash !== known) return;
  try {
    history.replaceState(null, '', link);
  } catch {
    // Seen below, as an address that has not changed.
  }
  known = location.hash;
  if (location.href !== addressOf(link)) retry = setTimeout(amend, RETRY_MS, link);
}
