import { signal } from '@preact/signals';

const RETRY_MS = 250;

export interface Route {
  page: string;
  query: URLSearchParams;
  /** Counts navigations, which `amend` is not. */
  visit: number;
}

/** Mail and chat programs escape a link's `&`, some of them twice. */
const ESCAPED_AMPERSAND = /&(?:(?:amp|#0*38|%230*38|#x26)(?:;|%3B))+/gi;

function read(link: string, visit: number): Route {
  const [page, ...query] = link.replace(/^#\/?/, '').replace(ESCAPED_AMPERSAND, '&').split('?');
  return { page: page.replace(/\/$/, '').toLowerCase(), query: new URLSearchParams(query.join('?')), visit };
}

/** Where the user is. It lives after the `#`, so a static host needs no rules. */
export const route = signal(read(location.hash, 0));
let known = location.hash;
let retry: ReturnType<typeof setTimeout> | undefined;
addEventListener('hashchange', () => {
  clearTimeout(retry);
  known = location.hash;
  route.value = read(known, route.value.visit + 1);
});

export const linkTo = (page: string, query: Record<string, string>): string =>
  `#/${page}?${new URLSearchParams(query)}`;

export const go = (link: string): void => location.assign(link);

/** The whole address of a link, to hand to someone. */
export const addressOf = (link: string): string => new URL(link, location.href).href;

/** Browsers refuse a burst of changes, Chromium in silence and the others by throwing, so it tries until one holds. */
function writeAddress(link: string): void {
  if (location.hash !== known) return;
  try {
    history.replaceState(null, '', link);
  } catch {
    // Seen below, as an address that has not changed.
  }
  known = location.hash;
  if (location.href !== addressOf(link)) retry = setTimeout(writeAddress, RETRY_MS, link);
}

/** Changes the route and its address together, with no new entry in the history. A navigation under way wins. */
export function amend(link: string): void {
  clearTimeout(retry);
  if (location.hash !== known) return;
  writeAddress(link);
  route.value = read(link, route.value.visit);
}
