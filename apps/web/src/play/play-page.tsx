import './play.css';
import './side-panel.css';
import './beside-board.css';
import { isOwn, lookOf, type Scene, type Step } from '@playground/backstage/games';
import { amend, Button, linkTo, route, useTitle, Waiting } from '@playground/kit/shell';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Counters } from './counters';
import { LeadBar } from './lead-bar';
import { newSeed, specIn } from './match';
import { MoveList } from './move-list';
import { Notes } from './notes';
import type { Picked } from './picking';
import { PlayingBoard } from './playing-board';
import { SidePanel } from './side-panel';
import { mustPass, Status } from './status';
import { Tools } from './tools';
import { adviser, judgeOf, useAssessment, useMove } from './use-agents';
import { type Table, useTable } from './use-table';
import { useTurns } from './use-turns';
import { useWaves } from './use-waves';

/** A quick reply is over before its stop button shows, so that it neither blinks nor takes a click meant for Pass. */
const QUICK_REPLY_MS = 800;
/** The same objects every time, so that the board is not drawn again for them. */
const [NOTHING_PICKED, NO_OPTIONS]: [Picked, Step[]] = [{}, []];

function useIsSlow(scene: Scene): boolean {
  const [slow, setSlow] = useState<Scene>();
  useEffect(() => {
    const timer = setTimeout(setSlow, QUICK_REPLY_MS, scene);
    return () => clearTimeout(timer);
  }, [scene]);
  return slow === scene;
}

function Play({ table }: { table: Table }): JSX.Element {
  const { game, match, scene, isStale } = table;
  const { seats, isFast } = match;
  const { title, rules, style } = lookOf(game.spec);
  const { rows, cols, names } = game.info.grid;
  const isWatching = seats.every(({ agent }) => agent);
  const [showsHeat, setShowsHeat] = useState(false);
  const [hintFor, setHintFor] = useState<Scene>();
  const [held, setHeld] = useState<{ scene?: Scene; picked?: Picked }>({});

  const wave = useWaves(scene, isWatching && isFast);
  const { change, play, restart, failure } = useTurns(table, Boolean(wave));
  const seat = scene.turn === undefined ? undefined : seats[scene.turn];
  const isYours = seat !== undefined && !seat.agent && !wave && !isStale;
  // An agent does not go on from a wrong move by itself, since that would drop the rest of the link.
  const isPaused = match.isPaused || Boolean(scene.problem && seat?.agent);
  const wantsHint = isYours && hintFor === scene;
  const hint = useMove(table, wantsHint ? adviser(table) : undefined);
  const seen = useAssessment(table);
  const isSlow = useIsSlow(scene);
  const picked = (isYours && held.scene === scene && held.picked) || NOTHING_PICKED;
  const choosing = {
    table,
    options: isYours ? scene.options : NO_OPTIONS,
    picked,
    heat: showsHeat && !wave && (isYours || isWatching || isPaused) ? seen.heat : undefined,
    hint: hint.value,
    onPick: (outcome: Step | Picked) =>
      'name' in outcome ? play(outcome.name) : setHeld({ scene, picked: outcome }),
  };
  const hinted = scene.options.find(({ name }) => name === hint.value);
  const question =
    picked.to === undefined ? undefined : `Several moves end on ${names[picked.to]}. Which one?`;
  const canPause = seat && (isPaused || isWatching || (seat.agent && isSlow));

  useTitle(title);
  return (
    <div
      class="play"
      data-game={style}
      data-has-board={names.length > 0}
      style={{ '--shape': names.length > 0 ? cols / rows : 1 }}
    >
      <h1>{title}</h1>
      <p class="rules quiet">
        {rules ||
          (isOwn(game.spec) && (
            <a href={linkTo('game', { game: game.spec })}>How its rules were read and checked</a>
          ))}
      </p>
      <div class="table" data-keeps-focus tabIndex={-1}>
        <Notes table={table} failure={failure ?? hint.error ?? (showsHeat ? seen.error : undefined)} />
        <Status table={table} wave={wave} advice={question ?? (hinted && `Try ${hinted.label}.`)}>
          {canPause && (
            <Button
              key="pause"
              icon={isPaused ? 'play' : 'pause'}
              label={isPaused ? 'Carry on' : 'Stop thinking'}
              primary={isPaused}
              onClick={() =>
                change({
                  isPaused: !isPaused,
                  ...(scene.problem && { moves: scene.played.map(({ name }) => name) }),
                })
              }
            />
          )}
          {isYours && mustPass(scene) && (
            <Button key="pass" primary isHeir onClick={() => play('pass')}>
              Pass
            </Button>
          )}
          {!seat && !wave && (
            <Button key="again" primary isHeir onClick={restart}>
              Play again
            </Button>
          )}
        </Status>
        {names.length > 0 && <PlayingBoard key={game.spec} {...choosing} wave={wave} />}
        <Counters table={table} />
        {style === 'plain' || names.length === 0 ? <MoveList {...choosing} /> : null}
        {seats.length > 1 && <LeadBar table={table} seen={seen} isSettled={!wave} />}
        <Tools
          table={table}
          hint={{
            isOn: wantsHint,
            disabled: !isYours,
            flip: () => setHintFor(wantsHint ? undefined : scene),
          }}
          heat={{ isOn: showsHeat, flip: () => setShowsHeat(!showsHeat) }}
          onChange={change}
          onRestart={restart}
        />
        {showsHeat && (
          <p class="caption quiet">
            Warmer moves look better to <b>{judgeOf(table).name}</b>.
          </p>
        )}
      </div>
      <SidePanel table={table} onChange={change} />
    </div>
  );
}

export function PlayPage(): JSX.Element {
  const { query } = route.value;
  const table = useTable();
  // A game gets its seed before anything else, so that a reload finds the same one.
  useLayoutEffect(() => {
    if (!query.has('seed')) amend(linkTo('play', { seed: String(newSeed()), ...Object.fromEntries(query) }));
  }, [query]);
  return table ? (
    <Play table={table} />
  ) : (
    <Waiting>{isOwn(specIn(query)) ? 'Reading your game…' : 'Setting out the board…'}</Waiting>
  );
}
