import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../shell/button';
import { DAYS_IN_THE_BIN, type Label, type Shelf } from './shelf';

type AnyShelf = Pick<Shelf<Label, unknown>, 'change' | 'emptyBin'> & { all: { value: Label[] } };

interface RemovableProps {
  shelf: AnyShelf;
  item: Label;
  name: string;
  disabled?: boolean;
  /** The other buttons. */
  children: ComponentChildren;
}

/** A card's buttons. A removed thing keeps its place with an Undo, so nothing moves under the pointer. */
export const Removable = ({ shelf, item, name, disabled, children }: RemovableProps): JSX.Element => (
  <div class="row" data-keeps-focus>
    {item.removedAt ? (
      <>
        <Button key="undo" icon="undo" isHeir onClick={() => shelf.change(item.id, { removedAt: undefined })}>
          Undo
        </Button>
        <span class="quiet">Removed</span>
      </>
    ) : (
      <>
        {children}
        <Button
          key="remove"
          icon="bin"
          label={`Remove ${name}`}
          disabled={disabled}
          isHeir
          onClick={() => shelf.change(item.id, { removedAt: Date.now() })}
        />
      </>
    )}
  </div>
);

export const Bin = ({ shelf }: { shelf: AnyShelf }): JSX.Element | false =>
  shelf.all.value.some(({ removedAt }) => removedAt) && (
    <div class="row bin">
      <p class="quiet">What you remove can be brought back for {DAYS_IN_THE_BIN} days.</p>
      <Button icon="bin" onClick={() => shelf.emptyBin()}>
        Delete it for good
      </Button>
    </div>
  );
