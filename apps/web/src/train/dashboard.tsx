import { isModule, nameOf, titleOf } from '@playground/backstage/games';
import { ownGame, readyGame, type RunView, trainCommand } from '@playground/backstage/library';
import { Button, download, go, linkTo, Page, Snippet, useAnswer } from '@playground/kit/shell';
import { count, counted, percent } from '@playground/kit/words';
import { storageTrouble } from '@playground/kit/storage';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Embedding } from '../agents/embedding';
import { Sections } from '../inside/sections';
import { linkAgainst } from '../play/match';
import { changeDraft, draft } from './draft';
import { Curve, pointsOf, Tallies } from './run-figures';
import { resume, type Training, trainingOf } from './training';
import { useInsides } from './use-insides';

const SERIES: Record<string, string> = {
  '': 'Best score',
  random: 'Against random moves',
  'search:depth=2': 'Against two-ply search',
};
const seriesOf = (opponent: string): string => SERIES[opponent] ?? `Against ${opponent}`;
export const FORM_LINK = linkTo('train', { run: 'new' });

export function stateOf({ stopped, order }: RunView, { pacer }: Training): string {
  if (stopped) return `Finished${stopped === 'budget' ? '' : `: ${stopped}`}.`;
  if (pacer.isRunning.value) return `Learning on ${counted(order.workers, 'worker')}.`;
  return pacer.isElsewhere.value ? 'Learning in another tab.' : 'Paused.';
}

export function useTraining({ id, steps }: RunView): Training {
  const training = trainingOf(id);
  useEffect(() => void training.pacer.lookAround(), [id, steps]);
  return training;
}

export function Dashboard({ view }: { view: RunView }): JSX.Element {
  const { order, steps, games, seconds, curve, stopped } = view;
  const training = useTraining(view);
  const { run, pacer } = training;
  const [isRunning, isElsewhere] = [pacer.isRunning.value, pacer.isElsewhere.value];
  const sections = useInsides(run, isRunning || isElsewhere);
  const last = curve.at(-1);
  const isSolo = last?.opponent === '';
  const shown = (score: number): string =>
    isSolo && isModule(order.game) ? count(Math.round(score * 10) / 10) : percent(score);
  const latest = new Map(
    curve.map(({ opponent, score }) => [
      isSolo && isModule(order.game) ? 'Mean score' : seriesOf(opponent),
      shown(score),
    ]),
  );
  const { seats = 2 } = useAnswer(order.game, () => readyGame(order.game)).value?.info ?? {};
  const isReady = isSolo || (last !== undefined && last.interval[0] > 1 / seats);
  const save = async (): Promise<void> => download(`${nameOf(order.game)}-agent.json`, await run.file());

  async function playChampion(): Promise<void> {
    await pacer.pause();
    const { game, id } = await run.keep();
    go(linkAgainst(game, id));
  }

  /** A method that stopped for a reason of its own would stop again, so its champion goes to the form instead. */
  async function trainFurther(): Promise<void> {
    if (stopped === 'budget') return run.liftLimit().then(() => resume(training));
    const byMethod = {
      ...draft.current.value.byMethod,
      [order.method]: order.settings as Record<string, string>,
    };
    changeDraft({ game: order.game, method: order.method, from: (await run.keep()).id, byMethod });
    go(FORM_LINK);
  }

  return (
    <Page
      title={titleOf(order.game)}
      lede={
        <span role="status">
          {order.method}. {stateOf(view, training)}{' '}
          {!storageTrouble.value && 'Every step shown is saved on this device.'}
          {order.isFitted && ' These rules are slow, so its steps are small, and it needs a long run.'}
        </span>
      }
      actions={
        <>
          <Button
            primary={!stopped}
            icon={isRunning && !stopped ? 'pause' : stopped ? 'curve' : 'play'}
            onClick={() => (stopped ? trainFurther() : isRunning ? pacer.pause() : resume(training))}
          >
            {stopped ? 'Train further' : isRunning ? 'Pause' : isElsewhere ? 'Move it here' : 'Resume'}
          </Button>
          <Button icon="play" primary={Boolean(stopped)} disabled={steps === 0} onClick={playChampion}>
            Play the champion
          </Button>
          <Button icon="download" disabled={steps === 0} onClick={save}>
            Download
          </Button>
          <Button icon="plus" onClick={() => (void pacer.pause(), go(FORM_LINK))}>
            New run
          </Button>
        </>
      }
    >
      <section class="card stack">
        <h2 class="unseen">Learning curve</h2>
        <Tallies
          tallies={[
            ...latest,
            ['Games', count(games)],
            ['Steps', count(steps)],
            ['Seconds', seconds.toFixed(1)],
          ]}
        />
        <Curve
          points={pointsOf(view, seriesOf)}
          xLabel="Steps"
          yLabel={isSolo && isModule(order.game) ? 'Mean score' : undefined}
        />
        {last?.opponent && (
          <p class="footnote quiet">
            The model’s own judgement, with next to no search, on openings that it never trained on. Bands are
            95% intervals.
            {seats > 2 && ` Among ${seats} seats, an even share is ${percent(1 / seats)}.`}
          </p>
        )}
      </section>
      <Sections sections={sections} />
      {steps > 0 && (
        <>
          <Embedding spec={order.game} onDownload={save}>
            {isSolo
              ? ''
              : isReady
                ? 'It beats two-ply search on its own judgement, and is stronger still with time to think. '
                : 'It has yet to beat two-ply search clearly, but you can try it as it is. '}
          </Embedding>
          <Snippet
            title="The same agent, from the command line"
            text={trainCommand({ ...order, steps }, ownGame(order.game)?.path)}
          />
        </>
      )}
    </Page>
  );
}
