import './piece.css';
import type { Face } from '@playground/backstage/games';
import type { JSX } from 'preact';

const MAX_LETTERS = 6;
/** The places of each face's pips, on a grid of three by three. */
const FACES = ['4', '26', '246', '0268', '02468', '023568'];

const SHAPES: Record<string, [string, string?]> = {
  pawns: [
    'M50 10a14 14 0 0 1 9 24.7c5 1.5 7 4 7 8.3h-8c0 14 4 22 12 29 5 2 7 6 7 11v5H23v-5c0-5 2-9 7-11 8-7 12-15 12-29h-8c0-4.3 2-6.8 7-8.3A14 14 0 0 1 50 10z',
  ],
  check: [
    'M26 14h11v9h7v-9h12v9h7v-9h11v20l-9 8 2 28 10 8v10H23V78l10-8 2-28-9-8z',
    'M46 6h8v8h8v8h-8v11c12-8 28-2 28 12 0 11-10 17-13 27l6 6v10H25V78l6-6c-3-10-13-16-13-27 0-14 16-20 28-12V22h-8v-8h8z',
  ],
  'tic-tac-toe': ['M22 22l56 56M78 22 22 78', 'M50 18a32 32 0 1 0 .1 0z'],
};

interface PieceProps extends Face {
  /** A game's style. */
  style: string;
}

/** Fills its parent. Stones and discs are all style. */
export function Piece({ style, owner, value = 5, text }: PieceProps): JSX.Element {
  const shapes = SHAPES[style];
  const isDie = style === 'dice-overflow' || style === 'pig';
  return (
    <svg
      class={`piece ${isDie ? 'die' : style}`}
      data-owner={owner ?? 'none'}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      {shapes && <path d={shapes[owner ?? 0] ?? shapes[0]} />}
      {isDie &&
        [...FACES[value - 1]].map((place) => (
          <circle key={place} cx={26 + 24 * (+place % 3)} cy={26 + 24 * Math.floor(+place / 3)} r="8.5" />
        ))}
      {text && (
        <text x="50" y="52" font-size={Math.min(54, 135 / Math.min(text.length, MAX_LETTERS))}>
          {text.length > MAX_LETTERS ? `${text.slice(0, MAX_LETTERS - 1)}…` : text}
        </text>
      )}
    </svg>
  );
}

/** A seat's piece, beside text. */
export const Token = ({ style, seat }: { style: string; seat: number }): JSX.Element => (
  <span class="token" data-game={style}>
    <Piece style={style === 'pig' ? 'plain' : style} owner={seat} />
  </span>
);
