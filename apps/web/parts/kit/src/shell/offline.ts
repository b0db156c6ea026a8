import { notify } from './notice';

/** The service worker agrees only when this is the one tab, since any other would lose its scripts. */
function offerUpdate(waiting: ServiceWorker): void {
  function update(): void {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    navigator.serviceWorker.onmessage = () =>
      notify('Close the playground’s other tabs first.', { action: { label: 'Update', run: update } });
    waiting.postMessage('take over');
  }
  notify('A new version is ready. Your games and runs carry over.', {
    action: { label: 'Update', run: update },
  });
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('service-worker.js');
  function look(): void {
    if (registration.waiting && registration.active) offerUpdate(registration.waiting);
    registration.installing?.addEventListener('statechange', look, { once: true });
  }
  registration.addEventListener('updatefound', look);
  look();
}

/** Browsers allow it only on HTTPS and localhost, and with storage. Elsewhere the page just needs its server. */
export const workOffline = (): void => void register().catch(() => undefined);
