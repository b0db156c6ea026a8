import { type Game, InputError, lookUp } from '@x/core';

const GAMES = { gomocup: 'gomoku', gtp: 'othello' };

export type Protocol = keyof typeof GAMES;

/** The protocol of this name, if it is the one for this game. */
export function protocolFor(game: Game, name: string): Protocol {
  const protocol = name.toLowerCase() as Protocol;
  const played = lookUp('protocol', protocol, GAMES);
  if (played !== game.name)
    throw new InputError(`the ${protocol} protocol is for ${played}, not for ${game.name}`);
  return protocol;
}

/** Gomocup's `x,y`, which count from 0 at the top left. */
export const pointName = (cell: number, size: number): string => `${cell % size},${Math.floor(cell / size)}`;

export function parsePoint(text: string, size: number): number | undefined {
  const [, x, y] = (/^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text) ?? []).map(Number);
  return x < size && y < size ? y * size + x : undefined;
}

/** Gomoku's rules, as `INFO rule` numbers them. */
export const GOMOCUP_RULES = ['freestyle', 'standard'];

export const GTP_COLOURS = ['black', 'white'] as const;

/** GTP cannot set up an Othello position, so GRhino added this: 64 of `X`, `O` and `-`, then who moves. */
export const GTP_SET_UP = 'grhino-setup_board';
