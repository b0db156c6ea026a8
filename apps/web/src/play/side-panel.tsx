import { fullSpec, isOwn, lookOf, variantsOf } from '@playground/backstage/games';
import { choicesFor } from '@playground/backstage/library';
import { Button, go, linkTo, Select } from '@playground/kit/shell';
import { count } from '@playground/kit/words';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Token } from '../board/piece';
import { HUMAN, linkOf, type Match, newSeed, type Seat, TOP_LEVEL } from './match';
import type { Table } from './use-table';

interface PanelProps {
  table: Table;
  onChange(changes: Partial<Match>): void;
}

function SeatFields({
  table: { game, match, scene },
  onChange,
  side,
}: PanelProps & { side: number }): JSX.Element {
  const { seats } = match;
  const { agent, level } = seats[side];
  const { sides, style } = lookOf(game.spec);
  const colour = sides[side];
  const score = seats.length > 2 ? scene.end?.scores[side] : undefined;
  const change = (changes: Partial<Seat>): void =>
    onChange({ seats: seats.with(side, { ...seats[side], ...changes }) });
  return (
    <div class="seat">
      <Token style={style} seat={side} />
      <Select
        label={`${colour} player`}
        value={agent?.id ?? HUMAN}
        options={[[HUMAN, 'You'], ...choicesFor(game).map((choice) => [choice.id, choice.name] as const)]}
        onChange={(id) => change({ id })}
      />
      {agent && 'method' in agent && (
        <Button
          icon="eye"
          label={`Look inside ${colour}’s agent`}
          href={linkTo('agent', { game: agent.game, id: agent.id })}
        />
      )}
      {score !== undefined && <b title="Final score">{count(score)}</b>}
      {agent && (
        <div class="level">
          <span aria-hidden="true">
            Level <b>{level}</b>
          </span>
          <input
            type="range"
            aria-label={`${colour} level`}
            min={1}
            max={TOP_LEVEL}
            value={level}
            onInput={({ currentTarget }) => change({ level: currentTarget.valueAsNumber })}
          />
        </div>
      )}
    </div>
  );
}

/** A number starts each round, however many moves a seat has in it. */
function Moves({ table: { scene, match } }: { table: Table }): JSX.Element {
  const { played } = scene;
  const list = useRef<HTMLParagraphElement>(null);
  useEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [played.length]);
  let round = 0;
  const text = played.map(({ label, mover }, ply) => {
    const isNewSeat = ply === 0 || mover !== played[ply - 1].mover || match.seats.length === 1;
    const startsRound = isNewSeat && (ply === 0 || mover <= played[ply - 1].mover);
    return (startsRound ? `${round++ > 0 ? '\u2003' : ''}${round}.\u00a0` : isNewSeat ? ' · ' : ', ') + label;
  });
  return (
    <p ref={list} class="moves" role="group" aria-label="Moves so far" tabIndex={0}>
      {text.join('')}
    </p>
  );
}

const GOMOKU_THREATS = { five: 'would make five', openFour: 'would make an open four' };

export function SidePanel({ table, onChange }: PanelProps): JSX.Element {
  const { game, match, scene } = table;
  const { seats } = match;
  const variants = Object.entries(variantsOf(game.spec));

  /** A new entry in the history, so that Back returns to the game that was left. */
  const changeBoard = (spec: string): void =>
    go(linkOf({ ...match, spec, moves: [], seed: newSeed(), isPaused: false, isFast: false }));

  return (
    <div class="side stack">
      <section class="card stack">
        <div class="title">
          <h2>{seats.length > 1 ? 'Players' : 'Player'}</h2>
          {seats.length > 1 && (
            <Button
              icon="swap"
              onClick={() => onChange({ seats: [...seats.slice(-1), ...seats.slice(0, -1)] })}
            >
              {seats.length > 2 ? 'Move round' : 'Swap sides'}
            </Button>
          )}
        </div>
        {seats.map((_, side) => (
          <SeatFields key={side} table={table} onChange={onChange} side={side} />
        ))}
      </section>
      {variants.length > 1 && (
        <section class="card stack">
          <h2>Board</h2>
          <Select label="Board" value={fullSpec(game.spec)} options={variants} onChange={changeBoard} />
          {lookOf(game.spec).style === 'gomoku' && (
            <ul class="legend quiet">
              {Object.entries(GOMOKU_THREATS).map(([threat, meaning]) => (
                <li key={threat}>
                  <span>
                    <i class={`threat ${threat}`} data-owner="0" />
                  </span>
                  {meaning}
                </li>
              ))}
            </ul>
          )}
        </section>
      )}
      {scene.played.length > 0 && (
        <section class="card stack">
          <h2>Moves</h2>
          <Moves table={table} />
        </section>
      )}
      {isOwn(game.spec) && (
        <>
          <Button icon="curve" href={linkTo('train', { run: 'new', game: game.spec })}>
            Train an opponent
          </Button>
          <details class="card">
            <summary>The state</summary>
            <pre class="state" tabIndex={0}>
              {scene.text}
            </pre>
          </details>
        </>
      )}
    </div>
  );
}
