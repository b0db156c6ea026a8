import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

/** The build writes it in. */
declare const BUILT_FILES: PrecacheEntry[];
declare const clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
declare function skipWaiting(): Promise<void>;

precacheAndRoute(BUILT_FILES, {
  // No file depends on a query, and sites add their own to links.
  ignoreURLParametersMatching: [/./],
  urlManipulation: ({ url }) => [new URL(`${url.pathname}/index.html`, url)],
});
// A first visit is ready for offline at once. An update waits until the old version's tabs close, or the last one asks.
addEventListener('activate', () => void clients.claim());
addEventListener('message', async ({ source }) => {
  const { scope } = (self as unknown as { registration: ServiceWorkerRegistration }).registration;
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => new URL('.', url).href === scope).length <= 1) await skipWaiting();
  else (source as MessagePort).postMessage('other tabs');
});
