import { Button, Note, Notices, route } from '@playground/kit/shell';
import { storageTrouble, switchTheme } from '@playground/kit/storage';
import { lookUp } from '@x/core';
import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { AgentPage } from './agents/agent-page';
import { AgentsPage } from './agents/agents-page';
import { HomePage } from './home/home-page';
import { GamePage } from './own/game-page';
import { Trouble } from './own/trouble';
import { PlayPage } from './play/play-page';
import { TrainPage } from './train/train-page';
import { ownTraining } from './train/training';
import { transfer } from './train/transfer';
import { TransferPage } from './train/transfer-page';

const PAGES: Record<string, FunctionComponent> = {
  games: HomePage,
  play: PlayPage,
  game: GamePage,
  train: TrainPage,
  transfer: TransferPage,
  agents: AgentsPage,
  agent: AgentPage,
};

const TABS = [
  { title: 'Play', pages: ['games', 'play', 'game'] },
  { title: 'Train', pages: ['train'], isBusy: () => ownTraining.value?.pacer.isRunning.value },
  { title: 'Transfer', pages: ['transfer'], isBusy: () => transfer.isRunning.value },
  { title: 'Agents', pages: ['agents', 'agent'] },
];

const STORAGE_WARNINGS = {
  blocked:
    'This browser blocks storage, so nothing will be kept once this tab closes. Download what you want to keep.',
  full: 'This browser’s storage is full, so new work will not be kept once this tab closes. Download it, or remove some agents or runs and delete them for good.',
};

function Chosen({ page }: { page: string }): JSX.Element {
  const Shown = lookUp('page', page, PAGES);
  return <Shown />;
}

function Guarded({ page, visit }: { page: string; visit: number }): JSX.Element {
  const [error, reset] = useErrorBoundary();
  useLayoutEffect(() => void (error && reset()), [visit]);
  return error ? <Trouble error={error} onRetry={reset} /> : <Chosen page={page} />;
}

/** `cover` stands in for every page, while the site's own game is loading or will not. */
export function App({ cover }: { cover?: JSX.Element }): JSX.Element {
  const { visit } = route.value;
  const page = route.value.page || 'games';
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    // A control that stays through a navigation, such as the list of boards, keeps the focus and its place.
    if (
      visit === 0 ||
      (main.current?.contains(document.activeElement) && document.activeElement?.matches('select'))
    )
      return;
    main.current?.focus();
    scrollTo(0, 0);
  }, [visit]);

  return (
    <>
      <header>
        <a class="brand" href="#/games" aria-label="evoplay">
          <img src="icon.svg" alt="" width="30" height="30" />
          <span>evoplay</span>
        </a>
        <nav aria-label="Main">
          {TABS.map(({ title, pages, isBusy }) => (
            <a key={title} href={`#/${pages[0]}`} aria-current={pages.includes(page) ? 'page' : undefined}>
              {title}
              {isBusy?.() && <span class="pulse" role="img" aria-label="running" />}
            </a>
          ))}
        </nav>
        <Button icon="theme" label="Switch between light and dark" onClick={switchTheme} />
      </header>
      <div class="banner" aria-live="polite">
        {storageTrouble.value && <Note>{STORAGE_WARNINGS[storageTrouble.value]}</Note>}
      </div>
      <main ref={main} tabIndex={-1} data-keeps-focus>
        {cover ?? <Guarded key={page} page={page} visit={visit} />}
      </main>
      <Notices />
    </>
  );
}
