// A game in progress is its link, and nothing else.
import { type Choice, chooseAgent, houseAgent, type ReadyGame } from '@playground/backstage/library';
import { linkTo } from '@playground/kit/shell';
import { readSettings, setting } from '@x/core';

export const HUMAN = 'you';
export const TOP_LEVEL = 10;
const FRIENDLY_LEVEL = 3;
/** Here an agent has stopped slipping on purpose, so what it has learned shows. */
const HONEST_LEVEL = 4;
const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];
const NUMBERS = { level: setting.integer(FRIENDLY_LEVEL, 1, TOP_LEVEL, 'Strength'), seed: setting.seed };

export interface Seat {
  /** Who was asked for. It stays in the link even while another stands in. */
  id: string;
  level: number;
  /** A person sits where there is none. */
  agent?: Choice;
  excuse?: string;
}

export interface Match {
  spec: string;
  seats: Seat[];
  moves: string[];
  /** Of the dice, of the agents' lots, and of the start in the check game. */
  seed: number;
  /** The draws of a line that `verify` found, in place of the seed's. */
  rolls?: number[][];
  isPaused: boolean;
  isFast: boolean;
}

export const newSeed = (): number => Math.floor(Math.random() * 10_000);
export const specIn = (query: URLSearchParams): string => query.get('game') ?? 'dice-overflow';

/** Dots part a link's moves, and a user's move may hold some. */
const packMoves = (moves: string[]): string =>
  moves.map((move) => move.replaceAll('~', '~t').replaceAll('.', '~d')).join('.');
export const movesIn = (query: URLSearchParams): string[] =>
  (query.get('moves') ?? '')
    .split('.')
    .filter(Boolean)
    .map((move) => move.replaceAll('~d', '.').replaceAll('~t', '~'));

const packRolls = (rolls: number[][]): string => rolls.map((draws) => draws.join('_')).join('*');
export const rollsIn = (query: URLSearchParams): number[][] | undefined =>
  query
    .get('rolls')
    ?.split('*')
    .map((draws) =>
      draws
        .split('_')
        .filter(Boolean)
        .map((draw) => Math.abs(Number(draw)) || 0),
    );

export const seedIn = (query: URLSearchParams): number =>
  readSettings('the link', NUMBERS, { seed: query.get('seed') ?? undefined }).seed;

export function readMatch(query: URLSearchParams, game: ReadyGame): Match {
  const levels = query.get('levels')?.split('.');
  const seats = PLACES.slice(0, game.info.seats).map((place, seat): Seat => {
    // `agent` takes the only seat, or all but the first, so a link can be made without knowing how many there are.
    const opponent = seat > 0 || game.info.seats === 1 ? query.get('agent') : null;
    const id = query.get(place) ?? opponent ?? (seat === 0 ? HUMAN : houseAgent(game).id);
    const initial = opponent ? (game.info.seats === 1 ? TOP_LEVEL : HONEST_LEVEL) : undefined;
    const { level } = readSettings('the link', NUMBERS, { level: levels?.[seat] ?? initial });
    return { id, level, ...(id !== HUMAN && chooseAgent(game, id)) };
  });
  return {
    spec: specIn(query),
    seats,
    moves: movesIn(query),
    seed: seedIn(query),
    rolls: rollsIn(query),
    isPaused: query.has('paused'),
    isFast: query.has('fast'),
  };
}

export const linkOf = ({ spec, seats, moves, seed, rolls, isPaused, isFast }: Match): string =>
  linkTo('play', {
    game: spec,
    ...Object.fromEntries(seats.map(({ id }, seat) => [PLACES[seat], id])),
    levels: seats.map(({ level }) => level).join('.'),
    seed: String(seed),
    ...(isPaused && { paused: '1' }),
    ...(isFast && { fast: '1' }),
    ...(rolls && { rolls: packRolls(rolls) }),
    ...(moves.length > 0 && { moves: packMoves(moves) }),
  });

export const linkAgainst = (game: string, agent: string): string => linkTo('play', { game, agent });

/** People in every seat, so that nobody plays on. */
export const linkToLine = (game: string, moves: string[], rolls?: number[][]): string =>
  linkTo('play', {
    game,
    ...Object.fromEntries(PLACES.map((place) => [place, HUMAN])),
    ...(rolls && { rolls: packRolls(rolls) }),
    moves: packMoves(moves),
  });
