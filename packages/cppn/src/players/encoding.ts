import { type Board, readSettings, setting, squareName } from '@x/core';
import { type Fold, foldFor } from '../painting/symmetry';
import { landmarksOf, OFFSET, ZONE } from './landmarks';
import { type NetworkGame, listsStarts, piecesOf } from './pieces';

/** How a network becomes a player. */
export interface Encoding {
  /**
   * `patterns`: it draws a pattern for each kind of piece. `substrate`: it gives the weights of a network
   * with a hidden node on every square (HyperNEAT). `direct`: it reads the cells itself.
   */
  form: 'patterns' | 'substrate' | 'direct';
  /** How many squares away a pattern or a hidden node sees. The pattern of a game for one player sees them all. */
  radius: number;
  /** Whether the board's mirror images are judged alike. */
  symmetry: boolean;
  /**
   * For patterns that choose among squares. Each kind of piece gets a second pattern, summed along each of
   * the four lines through a square. The sums count to the fourth power, so one long row outweighs many short ones.
   */
  lines: boolean;
  /**
   * Whether the network has inputs for the board's zones, which are counted from its edges, and for near offsets.
   * One weight then marks the corners, or a piece's neighbours. A substrate also tells the kinds of piece apart.
   */
  landmarks?: boolean;
  /** With landmarks, whether an empty square that the mover can play on shows as a kind of piece. */
  openSquares?: boolean;
}

/** What a network's inputs and outputs stand for, which is what moving it to another game needs to know. */
export interface Shape {
  form: Encoding['form'];
  rows: number;
  cols: number;
  inputs: string[];
  outputs: string[];
}

export const SQUARES = 'squares';

/** Whether patterns can choose a move by its square, as the mover sees it. */
export const choosesSquares = (game: NetworkGame, form: Encoding['form']): boolean =>
  form === 'patterns' &&
  !!game.board.targets &&
  !!game.board.swap &&
  !('hasChance' in game && game.hasChance);

/** Checks an encoding, and fills in the defaults for this game. */
export function readEncoding(game: NetworkGame, given: Partial<Encoding> = {}): Encoding {
  const isPatterns = (given.form ?? 'patterns') === 'patterns';
  const settings = {
    form: setting.choice(['patterns', 'substrate', 'direct'], ''),
    radius: setting.integer(isPatterns ? 4 : 1, 0, 8, ''),
    symmetry: setting.flag(!(isPatterns && listsStarts(game)), ''),
    lines: setting.flag(true, ''),
    landmarks: setting.flag(false, ''),
    openSquares: setting.flag(false, ''),
  };
  const { landmarks, openSquares, ...encoding } = readSettings('encoding', settings, given);
  const hasLandmarks = landmarks && !listsStarts(game);
  return {
    ...encoding,
    lines: encoding.lines && choosesSquares(game, encoding.form),
    ...(hasLandmarks && { landmarks }),
    ...(hasLandmarks && openSquares && !isPatterns && game.board.targets && { openSquares }),
  };
}

export const foldOf = (board: Board, { symmetry }: Encoding): Fold =>
  symmetry ? foldFor(board) : (point) => point;

export function shapeOf(game: NetworkGame, given: Partial<Encoding> = {}): Shape {
  const encoding = readEncoding(game, given);
  const { form, lines, landmarks } = encoding;
  const { rows, cols, coordinates } = game.board;
  const shape = (inputs: string[], outputs: string[]): Shape => ({ form, rows, cols, inputs, outputs });
  if (form === 'patterns' && listsStarts(game)) return shape(['x', 'y'], ['theirs']);
  const { kinds } = piecesOf(game, encoding.openSquares);
  const places = landmarks ? landmarksOf(foldOf(game.board, encoding)) : [];
  const marks = [ZONE, OFFSET].flatMap((mark) => places.map((place) => `${mark} ${place}`));
  if (form === 'substrate')
    return shape(['x', 'y', 'dx', 'dy', ...marks], [...(landmarks ? kinds : ['link']), 'output', 'bias']);
  if (form === 'patterns')
    return shape(
      ['x', 'y', ...marks],
      [...kinds, ...(lines ? kinds.map((kind) => `lines of ${kind}`) : []), SQUARES],
    );
  const names = coordinates.map((square, cell) =>
    square && cols <= 26 ? squareName(cell, cols) : `cell ${cell}`,
  );
  const tallies = places.flatMap((place) => kinds.map((kind) => `${ZONE} ${place}: ${kind}`));
  return shape([...names, ...tallies], ['value']);
}
