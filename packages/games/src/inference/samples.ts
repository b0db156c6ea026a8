import { deriveSeed, Random } from '@x/core';
import { digestOf } from '../reading/hash-json';
import { type Playable, viewOf, written } from './playable';
import { plyCosts, Work } from './work';

const BUDGET = 45_000;
/** A prime, or an even spread over games of one length would meet the same few plies of each. */
const MAX_GAMES = 199;
const MAX_PARTS = 400;
const KEPT_DEPTH = 4;
/** A game may always run this long, and otherwise stops at a third of the budget, so that there are others. */
const MIN_PLIES_OF_A_GAME = 150;
/** With this much seen, and nothing new for a long while, more would add nothing. */
const ENOUGH = { games: 24, plies: 1200 };
/** A game whose moves only ever get fewer just fills its board, and hides nothing rare. */
const ENOUGH_OF_FILLING = { games: 6, plies: 130 };

export interface Frame {
  state: unknown;
  json: unknown;
  view: unknown;
  /** In a finished game, whose turn it would have been. */
  turn: number;
  scores?: readonly number[];
  moves: readonly unknown[];
  /** Of the moves as they are written. */
  digests: number[];
  /** The index of the move that was played, or -1 in a game's last frame. */
  played: number;
  /** The seed of the luck that led here. */
  luck: number;
  ply: number;
  /** What it is guessed to cost to list its moves and play one. */
  cost: number;
  costOf: ReturnType<typeof plyCosts>;
}

export interface Samples {
  game: Playable;
  games: Frame[][];
  frames: Frame[];
  /** The indexes of the frames that follow a move. */
  steps: number[];
  /** What the rules threw, which ended the sampling. */
  fault?: { error: unknown; json: unknown };
}

export const writtenMove = ({ notation }: Playable, move: unknown): unknown =>
  notation ? notation.writeMove(move) : move;

/** Rules need not say whose turn it is once the game is over. */
export function lastTurn(game: Playable, state: unknown, mover: number): number {
  try {
    return game.turn(state);
  } catch {
    return (mover + 1) % game.seats;
  }
}

/**
 * A copy to keep. If the objects that the rules made were kept, V8 would take all that they make later to be
 * long-lived too, and collect it slowly: playouts then take up to twice as long.
 */
function keepsake<Value>(value: Value, depth = KEPT_DEPTH): Value {
  if (depth === 0 || typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => keepsake(item, depth - 1)) as Value;
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  const fields = { ...value };
  for (const key in fields) fields[key] = keepsake(fields[key], depth - 1);
  return fields;
}

function frameOf(game: Playable, reached: unknown, luck: number, before?: Frame): Frame {
  const state = keepsake(reached);
  const scores = game.scores(state);
  const moves = scores ? [] : keepsake(game.moves(state));
  const [json, listed] = [written(game, state), moves.map((move) => writtenMove(game, move))];
  const costOf = before?.costOf ?? plyCosts(json);
  return {
    state,
    json,
    // The user's `cells` may fill the same array every time.
    view: game.cells ? Array.from(viewOf(game, state) as unknown[]) : json,
    turn: scores ? lastTurn(game, state, before?.turn ?? 0) : game.turn(state),
    scores,
    moves,
    digests: listed.map(digestOf),
    played: -1,
    luck,
    ply: before ? before.ply + 1 : 0,
    cost: costOf(json, listed),
    costOf,
  };
}

/** Adds a state's values, the keys of its objects and the lengths of its arrays. */
function learnWords(value: unknown, words: Set<unknown>): Set<unknown> {
  if (typeof value !== 'object' || value === null) return words.add(value);
  if (Array.isArray(value)) words.add(-0.5 - value.length);
  else for (const key in value) words.add(key);
  for (const part of Object.values(value).slice(-MAX_PARTS)) learnWords(part, words);
  return words;
}

/** Moves that were seldom played lead to the far rows, where kings are made. */
function rarestMove({ digests }: Frame, plays: ReadonlyMap<number, number>, random: Random): number {
  const ranks = digests.map((digest) => (plays.get(digest) ?? 0) + random.float());
  return ranks.indexOf(Math.min(...ranks));
}

/** Some games, half of them at random and half in search of new moves. They are the same on any machine. */
export function sampleGames(game: Playable): Samples {
  const samples: Samples = { game, games: [], frames: [], steps: [] };
  const { games, frames, steps } = samples;
  const [work, random, plays] = [new Work(BUDGET), new Random(1), new Map<number, number>()];
  const vocabulary = new Set<unknown>();
  let lastNews = 0;

  function playOne(number: number): void {
    const share = work.part(BUDGET / 3);
    const played: Frame[] = [];
    for (let before: Frame | undefined; ;) {
      const luck = deriveSeed(1, number, played.length);
      const state = before
        ? game.play(before.state, before.moves[before.played], new Random(luck))
        : game.start(new Random(luck));
      const frame = frameOf(game, state, luck, before);
      if (before) steps.push(frames.length);
      else games.push(played);
      frames.push(frame);
      played.push(frame);
      share.spend(frame.cost);
      for (const digest of frame.digests) {
        if (!plays.has(digest)) lastNews = frames.length;
        plays.set(digest, plays.get(digest) ?? 0);
      }
      if (frames.length <= ENOUGH.plies && vocabulary.size < learnWords(frame.json, vocabulary).size)
        lastNews = frames.length;
      const isCut = work.isSpent || (share.isSpent && frame.ply >= MIN_PLIES_OF_A_GAME);
      if (frame.scores || frame.ply >= game.plyLimit || isCut) return;
      frame.played = number % 2 === 1 ? rarestMove(frame, plays, random) : random.below(frame.moves.length);
      plays.set(frame.digests[frame.played], (plays.get(frame.digests[frame.played]) ?? 0) + 1);
      before = frame;
    }
  }

  function isEnough(): boolean {
    const isFilling = steps.every((step) => frames[step].moves.length <= frames[step - 1].moves.length);
    const enough = isFilling ? ENOUGH_OF_FILLING : ENOUGH;
    return games.length >= enough.games && frames.length >= Math.max(enough.plies, 4 * lastNews);
  }

  try {
    while (games.length < MAX_GAMES && !work.isSpent && !isEnough()) playOne(games.length);
  } catch (error) {
    samples.fault = { error, json: frames.at(-1)?.json ?? 'start' };
    if (frames.length > 0) frames[frames.length - 1].played = -1;
  }
  return samples;
}
