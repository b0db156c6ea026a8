import type { Step } from '@playground/backstage/games';
import { capitalised, count } from '@playground/kit/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { stepsLeft } from './picking';
import { type Choosing, placesOf } from './playing-board';

/** More buttons than this would stall the page, and could not be told apart. */
const MOST_SHOWN = 60;
const SEARCHED_FROM = 16;

/** The moves that no tap on a square can make, or those that the taps so far leave to choose among. */
export function MoveList({ table, options, picked, heat = {}, hint, onPick }: Choosing): JSX.Element {
  const [wanted, setWanted] = useState('');
  const { scene } = table;
  // While an agent thinks its moves stay on show, so that the page does not jump.
  const steps =
    picked.to === undefined ? scene.options.filter(({ to }) => to === undefined) : stepsLeft(options, picked);
  const isSearched = steps.length > SEARCHED_FROM;
  const matching = steps.filter(
    ({ label }) => !isSearched || label.toLowerCase().includes(wanted.trim().toLowerCase()),
  );
  const shown = matching.filter(({ name }, index) => index < MOST_SHOWN || name === hint);
  const places = placesOf(heat);

  function drawStep(step: Step): JSX.Element {
    const place = places.get(step.name);
    const notes = [step.name === hint && 'hint', place && `choice ${place}`].filter(Boolean);
    return (
      <button
        key={step.name}
        type="button"
        class={`button move ${step.name === hint ? 'advised' : ''} ${place ? 'warm' : ''}`}
        style={{ '--heat': (heat[step.name] ?? 0) ** 2 }}
        aria-disabled={options.length === 0}
        data-heir={step === shown[0] || undefined}
        onClick={() => options.length > 0 && onPick(step)}
      >
        {/^[a-z]+$/.test(step.label) ? capitalised(step.label) : step.label}
        {notes.length > 0 && <span class="unseen">, {notes.join(', ')}</span>}
      </button>
    );
  }

  return (
    <div class="move-list" role="group" aria-label="Moves to choose from" data-empty={steps.length === 0}>
      {isSearched && (
        <input
          type="text"
          aria-label="Find a move"
          placeholder={`Find among ${count(steps.length)} moves`}
          value={wanted}
          onInput={({ currentTarget }) => setWanted(currentTarget.value)}
        />
      )}
      <div class="row">{shown.map(drawStep)}</div>
      {shown.length < matching.length && (
        <p class="caption quiet">Type to reach the other {count(matching.length - shown.length)}.</p>
      )}
    </div>
  );
}
