import '@playground/kit/styles';
import { loadLibrary, loadSiteGame, type Site, site } from '@playground/backstage/library';
import { amend, keepFocus, Page, report, route, Waiting, workOffline } from '@playground/kit/shell';
import { messageOf } from '@playground/kit/words';
import { render } from 'preact';
import { openFiles } from './agents/open-files';
import { App } from './app';
import { checkGames } from './own/check-games';

// Whatever fails behind a button ends as a message.
addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  report(event.reason);
});
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  void openFiles([...(event.dataTransfer?.files ?? [])]);
});

function reloadOnSave({ url, version }: NonNullable<Site['changes']>): void {
  new EventSource(url).onmessage = ({ data }) => data === version || location.reload();
}

async function start(): Promise<void> {
  // A link may name an agent that is kept on this device.
  await loadLibrary().catch(report);
  if (site) {
    render(<App cover={<Waiting>Reading your game…</Waiting>} />, document.body);
    const link = await loadSiteGame(site);
    if (route.value.page === '') amend(link);
  }
  checkGames();
  render(<App />, document.body);
}

keepFocus();
if (site?.changes) reloadOnSave(site.changes);
else if (import.meta.env.PROD) workOffline();
start().catch((error) => {
  const next = site?.changes ? 'Save the file, and this page reloads.' : 'Reload the page to try again.';
  const cover = (
    <Page title="The game did not load" lede={next}>
      <pre class="note" data-error>
        {messageOf(error)}
      </pre>
    </Page>
  );
  render(<App cover={cover} />, document.body);
});
