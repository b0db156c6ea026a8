import './play.css';
import { OVER } from '@x/core';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { LOOKS } from '../games';
import { Button } from '../shell/button';
import { notify } from '../shell/notice';
import { useTitle } from '../shell/page';
import { addressOf, amend, go, route } from '../shell/route';
import { copy } from '../shell/snippet';
import { LeadBar } from './lead-bar';
import { linkOf, type Match, newSeed, readMatch } from './match';
import { PlayingBoard } from './playing-board';
import { sceneOf } from './scene';
import { SidePanel } from './side-panel';
import { Status } from './status';
import { remember } from './unfinished';
import { adviser, judgeOf, useAssessment, useMove } from './use-agents';
import { prefersStill, useWaves } from './use-waves';

/** An agent waits, so that the eye can follow. Safari allows only ten changes of address a second. */
const PACE_MS = { watching: 550, playing: 350, fast: 110 };

export function PlayPage(): JSX.Element {
  const [match, setMatch] = useState(() => readMatch(route.value.query));
  const { spec, seats, moves, seed } = match;
  const scene = useMemo(() => sceneOf(match), [spec, seed, moves]);
  const { game, turn, played, options, result } = scene;
  const { title, sides } = LOOKS[game.name];
  const [isPaused, setPaused] = useState(false);
  const [isFast, setFast] = useState(false);
  const [showsHeat, setShowsHeat] = useState(false);
  const [hintFor, setHintFor] = useState<object>();

  const wave = useWaves(scene, isFast);
  const seat = turn === OVER ? undefined : seats[turn];
  const isWatching = seats.every(({ agent }) => agent);
  const isYours = seat !== undefined && !seat.agent && !wave;
  const wantsHint = isYours && hintFor === scene;
  const reply = useMove(match, scene, isPaused ? undefined : seat, () => setPaused(true));
  const hint = useMove(match, scene, wantsHint ? adviser(match) : undefined, () => setHintFor(undefined));
  const { lead = 0, heat } = useAssessment(match, scene);

  function change(changes: Partial<Match>, pauses = false): void {
    // The address first, so that it is never behind what the page shows.
    amend(linkOf({ ...match, ...changes }));
    setMatch({ ...match, ...changes });
    setPaused(pauses);
  }
  const play = (name: string): void => change({ moves: [...moves, name] });
  function restart(): void {
    if (seat && !isWatching && moves.length > 2) notify('Started again.', { undo: () => go(linkOf(match)) });
    change({ moves: [], seed: newSeed() });
  }
  const undoTo = isWatching
    ? moves.length - 1
    : played.findLastIndex(({ mover, to }) => !seats[mover].agent && to !== undefined);

  useTitle(title);
  useEffect(() => {
    if (match.hasStandIn)
      notify('This game’s agent is a file on another device, so a built-in one plays for it.');
  }, []);
  useEffect(() => amend(linkOf(match)), []);
  useEffect(() => {
    if (moves.length > 0 && !isWatching) remember(turn === OVER ? null : { link: linkOf(match), title });
  }, [match]);
  useEffect(() => {
    const pace = isWatching ? (isFast ? 'fast' : 'watching') : prefersStill() ? 'fast' : 'playing';
    const timer = reply && !wave ? setTimeout(play, PACE_MS[pace], reply) : undefined;
    return () => clearTimeout(timer);
  }, [match, reply, !wave]);

  return (
    <div
      class="play"
      data-game={game.name}
      data-watching={isWatching}
      style={{ '--shape': game.board.cols / game.board.rows }}
    >
      <h1>{title}</h1>
      <div class="table">
        <Status match={match} scene={scene} isPaused={isPaused} isSettled={!wave} hint={hint}>
          {seat?.agent && (
            <Button
              icon={isPaused ? 'play' : 'pause'}
              label={isPaused ? 'Carry on' : 'Stop thinking'}
              primary={isPaused}
              onClick={() => setPaused(!isPaused)}
            />
          )}
          {isYours && options[0].to === undefined && (
            <Button primary onClick={() => play(options[0].name)}>
              Pass
            </Button>
          )}
          {!seat && !wave && (
            <Button primary onClick={restart}>
              Play again
            </Button>
          )}
        </Status>
        <PlayingBoard
          scene={scene}
          wave={wave}
          isFlipped={game.name === 'pawns' && (!seats[0].agent || isWatching)}
          heat={showsHeat && !wave && (isYours || isWatching || isPaused) ? heat : undefined}
          hint={hint}
          onMove={isYours ? play : undefined}
        />
        {seats.length > 1 && (
          <LeadBar sides={sides} lead={wave ? lead : (result ?? lead)} isOver={!seat && !wave} />
        )}
        <div class="tools" role="group" aria-label="Game">
          <Button
            icon="undo"
            disabled={undoTo < 0}
            onClick={() => change({ moves: moves.slice(0, undoTo) }, isWatching)}
          >
            Undo
          </Button>
          {isWatching ? (
            <Button icon="fast" pressed={isFast} onClick={() => setFast(!isFast)}>
              Fast
            </Button>
          ) : (
            <Button
              icon="hint"
              pressed={wantsHint}
              disabled={!isYours}
              onClick={() => setHintFor(wantsHint ? undefined : scene)}
            >
              Hint
            </Button>
          )}
          <Button icon="heat" pressed={showsHeat} onClick={() => setShowsHeat(!showsHeat)}>
            Heat map
          </Button>
          <Button
            icon="link"
            onClick={() => copy(addressOf(linkOf(match)), 'Link copied. It opens this game at this move.')}
          >
            Share
          </Button>
          <Button icon="restart" onClick={restart}>
            Restart
          </Button>
        </div>
        {showsHeat && (
          <p class="caption quiet">
            Warmer moves look better to <b>{judgeOf(match).name}</b>.
          </p>
        )}
      </div>
      <SidePanel match={match} onChange={change} />
    </div>
  );
}
