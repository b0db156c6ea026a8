import './train.css';
import { fullSpec, titleOf } from '@playground/backstage/games';
import { runShelf, type RunView } from '@playground/backstage/library';
import type { Order } from '@playground/backstage/tasks';
import { amend, Button, go, linkTo, Page, route } from '@playground/kit/shell';
import { counted } from '@playground/kit/words';
import { Bin, Removable } from '@playground/kit/storage';
import { InputError } from '@x/core';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Picture } from '../board/picture';
import { Dashboard, FORM_LINK, stateOf, useTraining } from './dashboard';
import { changeDraft } from './draft';
import { OrderForm } from './order-form';
import { newRunId, ownTraining, resume, runs, trainingOf } from './training';

async function start(order: Order, from?: Blob): Promise<void> {
  const training = trainingOf(newRunId());
  await training.run.start(order, from);
  resume(training);
  go(linkTo('train', { run: training.run.id }));
}

function RunCard({ view }: { view: RunView }): JSX.Element {
  const { id, order, steps, removedAt } = view;
  const training = useTraining(view);
  const { isRunning, isElsewhere } = training.pacer;
  return (
    <li class="card" data-removed={Boolean(removedAt)}>
      <Picture spec={order.game} />
      <div class="about">
        <h3>{titleOf(order.game)}</h3>
        <p class="quiet">
          {order.method}, {counted(steps, 'step')}. {stateOf(view, training)}
        </p>
      </div>
      <Removable
        shelf={runShelf}
        item={view}
        name={`the run on ${titleOf(order.game)}`}
        disabled={isRunning.value || isElsewhere.value}
      >
        <Button icon="curve" href={linkTo('train', { run: id })}>
          Open
        </Button>
      </Removable>
    </li>
  );
}

/** The address names a run, or `new` for the form. With neither, it is this tab's run, or else the latest. */
export function TrainPage(): JSX.Element {
  const { query } = route.value;
  const kept = runs.value.filter(({ removedAt }) => !removedAt);
  const id =
    query.get('run') ?? (kept.find((run) => run.id === ownTraining.value?.run.id) ?? kept[0])?.id ?? 'new';
  const game = query.get('game');
  useLayoutEffect(() => {
    if (game) changeDraft({ game: fullSpec(game) });
    // Fixed now, so that a run which another tab starts does not take the screen.
    amend(game ? FORM_LINK : linkTo('train', { run: id }));
  }, [route.value.visit]);

  if (id !== 'new' && !game) {
    const view = runShelf.find(id);
    if (!view) throw new InputError('that run is not in this browser');
    return <Dashboard key={id} view={view} />;
  }
  return (
    <Page
      title="Train an opponent"
      lede="It starts with nothing but the rules. Watch it learn, and play it whenever you like."
    >
      <OrderForm onStart={start} />
      {runs.value.length > 0 && (
        <section>
          <h2>Your runs</h2>
          <ul class="cards">
            {runs.value.map((view) => (
              <RunCard key={view.id} view={view} />
            ))}
          </ul>
          <Bin shelf={runShelf} />
        </section>
      )}
    </Page>
  );
}
