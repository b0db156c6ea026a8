import './transfer.css';
import { Button, go, Page } from '@playground/kit/shell';
import { count, percent } from '@playground/kit/words';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { DrawnFigure } from '../inside/sections';
import { linkAgainst } from '../play/match';
import type { Run } from './run';
import { Curve, pointsOf, Tallies } from './run-figures';
import { fresh, isFinished, moved, RUNS, source, startTransfer, transfer } from './transfer';
import { useInsides } from './use-insides';
import { verdictOf } from './verdict';

interface PopulationProps {
  run: Run;
  title: string;
  about: string;
  winner?: string;
}

function Population({ run, title, about, winner }: PopulationProps): JSX.Element {
  const { view } = run;
  const score = view?.curve.at(-1)?.score;
  const isBusy = (transfer.isRunning.value || transfer.isElsewhere.value) && !isFinished(run);
  const gallery = useInsides(run, isBusy).find(({ figures }) => figures?.[0]?.kind === 'image');
  const picture = gallery?.figures?.[0];

  async function watch(): Promise<void> {
    const { game, id } = await run.keep();
    go(linkAgainst(game, id));
  }

  return (
    <section class="card stack population" data-won={title === winner}>
      <h2>{title}</h2>
      <p class="quiet">{about}</p>
      <Tallies
        tallies={[
          ['Best score', score === undefined ? '–' : percent(score)],
          ['Generation', count(view?.steps ?? 0)],
        ]}
      />
      {picture?.kind === 'image' ? (
        <DrawnFigure
          figure={{
            ...picture,
            caption: 'Each tile is one network’s pattern. Brighter squares are played first.',
          }}
          label={`${title}: ${gallery?.title}`}
        />
      ) : (
        <div class="empty blank">Its networks’ patterns will show here.</div>
      )}
      <Button icon="eye" disabled={!view?.steps} onClick={watch}>
        Watch its best
      </Button>
    </section>
  );
}

export function TransferPage(): JSX.Element {
  const seed = source.view?.order.seed;
  const [isRunning, isElsewhere] = [transfer.isRunning.value, transfer.isElsewhere.value];
  const verdict =
    source.view && moved.view?.stopped && fresh.view?.stopped
      ? verdictOf(source.view, moved.view, fresh.view)
      : undefined;
  const points = [...pointsOf(moved.view, () => 'Transferred'), ...pointsOf(fresh.view, () => 'Fresh')];
  useEffect(
    () => void transfer.lookAround(),
    RUNS.map(({ view }) => view?.steps),
  );

  return (
    <Page
      title="Does a small lesson carry over?"
      lede={
        <span role="status" class="verdict" data-done={Boolean(verdict)}>
          {verdict ? (
            <>
              <strong>
                {verdict.winner
                  ? `${verdict.winner} wins, with seed ${seed}.`
                  : `A dead heat, with seed ${seed}.`}
              </strong>{' '}
              {verdict.story}
            </>
          ) : (
            'Networks evolve patterns that say where to play in the check game. One population learns on 4 × 4, and then moves to 12 × 12 to race another that starts from nothing.'
          )}
          {isElsewhere && ' The race is running in another tab.'}
        </span>
      }
      actions={
        <>
          {seed !== undefined && !verdict && (
            <Button
              primary
              icon={isRunning ? 'pause' : 'play'}
              onClick={() => (isRunning ? transfer.pause() : transfer.go())}
            >
              {isRunning ? 'Pause' : isElsewhere ? 'Move it here' : 'Resume'}
            </Button>
          )}
          <Button
            key="start"
            primary={seed === undefined || Boolean(verdict)}
            icon={seed ? 'restart' : 'play'}
            disabled={isElsewhere}
            onClick={() => startTransfer((seed ?? 0) + 1)}
          >
            {seed ? 'Try another seed' : 'Start the race'}
          </Button>
        </>
      }
    >
      <div class="populations">
        <Population run={source} title="First, 4 × 4" about="Until a player is perfect" />
        <Population
          run={moved}
          title="Transferred"
          about="12 × 12, the same networks"
          winner={verdict?.winner}
        />
        <Population run={fresh} title="Fresh" about="12 × 12, with new networks" winner={verdict?.winner} />
      </div>
      {points.length > 0 && (
        <section class="card stack">
          <h2>The race on 12 × 12, with seed {seed}</h2>
          <Curve points={points} xLabel="Generation" />
          <p class="footnote quiet">
            One race proves little, and either side can win it.{' '}
            <code>evoplay reproduce pattern-transfer</code> runs the whole study.
          </p>
        </section>
      )}
    </Page>
  );
}
