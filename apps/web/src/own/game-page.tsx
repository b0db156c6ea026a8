import './own.css';
import { type Findings, lookOf, moveLabel } from '@playground/backstage/games';
import { readyGame, requireOwnGame, versionOf } from '@playground/backstage/library';
import { Button, linkTo, Page, route, useAnswer, Waiting } from '@playground/kit/shell';
import { counted, messageOf } from '@playground/kit/words';
import type { JSX } from 'preact';
import { Board } from '../board/board';
import { Token } from '../board/piece';
import { linkToLine } from '../play/match';

interface FaultProps {
  spec: string;
  fault: NonNullable<Findings['fault']>;
  canShow: boolean;
}

function Fault({ spec, fault: { message, line, rolls }, canShow }: FaultProps): JSX.Element {
  return (
    <>
      <p class="problem">{messageOf(message)}</p>
      <p class="quiet">
        {line.length === 0
          ? 'It shows at the start.'
          : `This line of ${counted(line.length, 'move')} leads to it.${canShow ? ' Each opens the position in which it is played.' : ''}`}
      </p>
      <ol class="line">
        {line.map((move, ply) => (
          <li key={ply}>
            <small>{ply + 1}</small>
            {canShow ? (
              <a href={linkToLine(spec, line.slice(0, ply), rolls)}>{moveLabel(move)}</a>
            ) : (
              moveLabel(move)
            )}
          </li>
        ))}
      </ol>
    </>
  );
}

/** What `evoplay verify` says of a user's rules. */
export function GamePage(): JSX.Element {
  const spec = route.value.query.get('game') ?? '';
  const { findings, path } = requireOwnGame(spec);
  const { title, sides } = lookOf(spec);
  const { value: game, error } = useAnswer(versionOf(spec), () => readyGame(spec));
  return (
    <Page
      title={title}
      lede={<code>{path}</code>}
      actions={
        game && (
          <>
            <Button primary icon="play" href={linkTo('play', { game: spec })}>
              Play
            </Button>
            <Button icon="curve" href={linkTo('train', { run: 'new', game: spec })}>
              Train an opponent
            </Button>
          </>
        )
      }
    >
      <div class="pair">
        <section class="card stack">
          <h2>The checks</h2>
          {!findings && <Waiting>Playing random games…</Waiting>}
          {findings?.fault && <Fault spec={spec} fault={findings.fault} canShow={Boolean(game)} />}
          {findings && !findings.fault && (
            <p>
              No fault found
              {findings.positions
                ? `, in ${counted(findings.positions, 'position')} and ${counted(findings.games ?? 0, 'whole game')}`
                : ''}
              .
            </p>
          )}
          {Boolean(findings?.atPlyLimit) && (
            <p class="note">
              {counted(findings?.atPlyLimit ?? 0, 'random game')} reached the limit of moves, which maxPlies
              sets.
            </p>
          )}
          {game && (game.info.hasChance || game.info.seats > 2) && game.info.seats > 1 && (
            <p class="quiet">Every seat sees the whole state, the order of a shuffled deck included.</p>
          )}
          {game?.info.warnings.map((warning) => (
            <p key={warning} class="note">
              {messageOf(warning)}
            </p>
          ))}
        </section>
        <section class="card stack">
          <h2>What learners see</h2>
          {error ? (
            <p class="problem">The game cannot be set out. {messageOf(error)}</p>
          ) : (
            !game && <Waiting>Reading your game…</Waiting>
          )}
          {game && (
            <>
              {game.info.sample.length > 0 ? (
                <div class="picture seen">
                  <Board style="plain" grid={game.info.grid} faces={game.info.sample} />
                </div>
              ) : (
                <p class="quiet">It has no board, so moves are chosen from a list.</p>
              )}
              <ul class="row seats">
                {sides.slice(0, game.info.seats).map((side, seat) => (
                  <li key={side}>
                    <Token style="plain" seat={seat} /> {side} is seat {seat}
                  </li>
                ))}
              </ul>
              {game.info.counters.length > 0 && (
                <p class="quiet">Counters: {game.info.counters.join(', ')}.</p>
              )}
            </>
          )}
          {game?.info.leftOut.map(({ name, reason }) => (
            <p key={name} class="quiet">
              Left out: <code>{name}</code>. {messageOf(reason)}
            </p>
          ))}
        </section>
      </div>
    </Page>
  );
}
