import './home.css';
import { LISTED, lookOf } from '@playground/backstage/games';
import { ownGames } from '@playground/backstage/library';
import { Button, linkTo, notify, useTitle } from '@playground/kit/shell';
import { counted } from '@playground/kit/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Picture } from '../board/picture';
import { OwnGames } from '../own/own-games';
import { movesIn } from '../play/match';
import { forget, queryOf, remember, type Unfinished, unfinished } from '../play/unfinished';

const WATCH = linkTo('play', { game: 'dice-overflow', first: 'trained', second: 'search', levels: '6.4' });

function giveUp(game: Unfinished): void {
  forget(game.link);
  notify(`Forgot a game of ${game.title}.`, {
    isBrief: true,
    action: { label: 'Undo', run: () => remember(game) },
  });
}

const OtherGames = (): JSX.Element => (
  <section class="unfinished" aria-label="Games in progress" data-keeps-focus tabIndex={-1}>
    {unfinished.value.slice(1).map(({ link, title }) => (
      <div key={link}>
        <a href={link}>
          Carry on with {title} <small class="quiet">{counted(movesIn(queryOf(link)).length, 'move')}</small>
        </a>
        <Button icon="close" label={`Forget this game of ${title}`} onClick={() => giveUp({ link, title })} />
      </div>
    ))}
  </section>
);

export function HomePage(): JSX.Element {
  useTitle('Play');
  const [last] = unfinished.value;
  // Fixed for the visit, so that removing the last one moves nothing.
  const [hasOwn] = useState(ownGames().length > 0);
  return (
    <div class="home">
      <div class="hero">
        <h1>
          Opponents that <em>taught themselves</em>
        </h1>
        <p class="lede">
          Each was given the rules, and learned the rest by playing itself. Take one on, see the board as it
          does, or train your own. It all runs on this device, and offline too.
        </p>
        <div class="row">
          {last ? (
            <Button primary icon="play" href={last.link}>
              Carry on with {last.title}
            </Button>
          ) : (
            <Button primary icon="play" href={linkTo('play', { game: 'dice-overflow' })}>
              Play Dice Overflow
            </Button>
          )}
          <Button icon="eye" href={WATCH}>
            Watch a game
          </Button>
          <Button icon="curve" href="#/train">
            Train your own
          </Button>
        </div>
        {unfinished.value.length > 1 && <OtherGames />}
      </div>
      {hasOwn && <OwnGames />}
      <ul class="games">
        {LISTED.map((name) => (
          <li key={name}>
            <a class="card" href={linkTo('play', { game: name })}>
              <Picture spec={name} />
              <div>
                <h2>{lookOf(name).title}</h2>
                <p class="quiet">{lookOf(name).teaser}</p>
              </div>
            </a>
          </li>
        ))}
      </ul>
      {!hasOwn && <OwnGames />}
    </div>
  );
}
