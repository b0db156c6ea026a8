import './own.css';
import { lookOf } from '@playground/backstage/games';
import { gameShelf, type OwnGame, siteGame } from '@playground/backstage/library';
import { Button, FileButton, linkTo } from '@playground/kit/shell';
import { Bin, Removable } from '@playground/kit/storage';
import type { JSX } from 'preact';
import { MODULE_TYPES, openFiles } from '../agents/open-files';
import { Picture } from '../board/picture';

export const ChooseGame = ({ primary }: { primary?: boolean }): JSX.Element => (
  <FileButton primary={primary} accept={`${MODULE_TYPES},.json`} onFiles={openFiles}>
    Open a game’s module
  </FileButton>
);

function GameCard({ game }: { game: OwnGame }): JSX.Element {
  const { spec, path, findings, removedAt } = game;
  const buttons = (
    <>
      <Button icon="play" href={linkTo('play', { game: spec })}>
        Play
      </Button>
      <Button icon="eye" href={linkTo('game', { game: spec })}>
        Checks
      </Button>
    </>
  );
  return (
    <li class="card" data-removed={Boolean(removedAt)}>
      <Picture spec={spec} />
      <div class="about">
        <h3>{lookOf(spec).title}</h3>
        <p class="quiet">
          {path} · {findings ? (findings.fault ? 'has a fault' : 'no fault found') : 'being checked'}
        </p>
      </div>
      {game === siteGame() ? (
        <div class="row">{buttons}</div>
      ) : (
        <Removable shelf={gameShelf} item={game} name={lookOf(spec).title}>
          {buttons}
        </Removable>
      )}
    </li>
  );
}

export function OwnGames(): JSX.Element {
  const site = siteGame();
  const games = [...(site ? [site] : []), ...gameShelf.all.value.filter(({ spec }) => spec !== site?.spec)];
  return (
    <section class="own stack">
      <div class="heading">
        <div>
          <h2>Your own game</h2>
          <p class="quiet">
            Drop a JavaScript module of rules anywhere on this page. It stays on this device. For one with
            imports, run <code>evoplay web ./game.js</code>.
          </p>
        </div>
        <ChooseGame />
      </div>
      {games.length > 0 && (
        <ul class="cards">
          {games.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        </ul>
      )}
      <Bin shelf={gameShelf} />
    </section>
  );
}
