import { addressOf, Button, copy } from '@playground/kit/shell';
import type { JSX } from 'preact';
import { linkOf, type Match } from './match';
import type { Table } from './use-table';

interface Toggle {
  isOn: boolean;
  disabled?: boolean;
  flip(): void;
}

interface ToolsProps {
  table: Table;
  hint: Toggle;
  heat: Toggle;
  onChange(changes: Partial<Match>): void;
  onRestart(): void;
}

export function Tools({ table: { match, scene }, hint, heat, onChange, onRestart }: ToolsProps): JSX.Element {
  const { seats, moves, isFast } = match;
  const isWatching = seats.every(({ agent }) => agent);
  // The link may be ahead of the scene, after quick clicks.
  const played = scene.played.slice(0, moves.length);
  const undoTo = played.findLastIndex(
    ({ mover, name }) => isWatching || (!seats[mover].agent && name !== 'pass'),
  );
  return (
    <div class="tools" role="group" aria-label="Game">
      <Button
        icon="undo"
        repeats
        disabled={undoTo < 0}
        onClick={() => onChange({ moves: moves.slice(0, undoTo), isPaused: isWatching })}
      >
        Undo
      </Button>
      {isWatching ? (
        <Button icon="fast" pressed={isFast} onClick={() => onChange({ isFast: !isFast })}>
          Fast
        </Button>
      ) : (
        <Button icon="hint" pressed={hint.isOn} disabled={hint.disabled} onClick={hint.flip}>
          Hint
        </Button>
      )}
      <Button icon="heat" pressed={heat.isOn} onClick={heat.flip}>
        Heat map
      </Button>
      <Button
        icon="link"
        onClick={() => copy(addressOf(linkOf(match)), 'Link copied. It opens this game at this move.')}
      >
        Share
      </Button>
      <Button icon="restart" onClick={onRestart}>
        Restart
      </Button>
    </div>
  );
}
