import { familyOf, LISTED, lookOf } from '@playground/backstage/games';
import { ownGames } from '@playground/backstage/library';
import { messageOf } from '@playground/kit/words';
import { METHOD_SUMMARIES } from '@x/lab/browser';
import type { ComponentChildren, JSX } from 'preact';
import { Picture } from '../board/picture';
import { changeDraft } from './draft';

interface OptionProps {
  group: string;
  isChosen: boolean;
  disabled?: boolean;
  onChoose(): void;
  children: ComponentChildren;
}

const Option = ({ group, isChosen, disabled, onChoose, children }: OptionProps): JSX.Element => (
  <label class="option card">
    <input type="radio" name={group} checked={isChosen} disabled={disabled} onChange={onChoose} />
    {children}
  </label>
);

export const trainableGames = (): string[] => [...ownGames().map(({ spec }) => spec), ...LISTED];

export const GameOptions = ({ game }: { game: string }): JSX.Element => (
  <fieldset>
    <legend>Game</legend>
    <div class="options by-picture">
      {trainableGames().map((spec) => (
        <Option
          key={spec}
          group="game"
          isChosen={spec === familyOf(game)}
          onChoose={() => changeDraft({ game: spec })}
        >
          <Picture spec={spec} />
          <b>{lookOf(spec).title}</b>
        </Option>
      ))}
    </div>
  </fieldset>
);

interface MethodOptionsProps {
  method: string;
  /** Why a method does not suit the game. */
  refusals: Record<string, string>;
  /** Whether some setting might answer the refusal. */
  isOpen(method: string): boolean;
}

export const MethodOptions = ({ method, refusals, isOpen }: MethodOptionsProps): JSX.Element => (
  <fieldset>
    <legend>Method</legend>
    <div class="options">
      {Object.entries(METHOD_SUMMARIES).map(([name, summary]) => (
        <Option
          key={name}
          group="method"
          isChosen={name === method}
          disabled={!isOpen(name)}
          onChoose={() => changeDraft({ method: name })}
        >
          <b>{name}</b>
          <small>
            {refusals[name]
              ? `Not for this game${isOpen(name) ? ' as it is set' : ''}. ${messageOf(refusals[name])}`
              : summary}
          </small>
        </Option>
      ))}
    </div>
  </fieldset>
);
