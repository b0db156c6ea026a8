import { deriveSeed, identity, type Permutation, Random } from '@x/core';
import { digestOf } from '../reading/hash-json';
import { keyParts } from '../reading/sources';
import type { Meaning } from './meaning';
import { differences, type Observation } from './observation';
import { stateOf, viewOf, written } from './playable';
import { rearranged, withValue } from './rewriting';
import { type Frame, lastTurn, writtenMove } from './samples';
import type { ShiftedStart } from './starts';
import type { Work } from './work';

/** Trying a move costs less than listing the moves as well. */
const TRY_COST = 0.25;
/** A new tile may have to land on the very square that mirrors the sampled one. */
const REROLLS = 1000;

/** A claim that the game is the same with its squares rearranged, and perhaps with each seat in the next one's place. */
export interface Claim {
  squares: Permutation;
  shift: 0 | 1;
  /** What each content becomes, as far as that has been seen. */
  contents: Map<number, number>;
  /** The index of each frame that was followed, and the view of its image. */
  images: [number, unknown][];
}

interface Image {
  state: unknown;
  view: unknown;
  board: Uint16Array;
  turn: number;
}

/** Plays sampled games again in the mirror. */
export class Mirror {
  /** The squares that each move was last seen to change, which tell which move to try first. */
  private readonly footprints = new Map<number, number[]>();

  constructor(
    private readonly seen: Observation,
    private readonly meaning: Meaning,
    private readonly shifted: (start: Frame) => ShiftedStart | undefined,
  ) {
    const { steps, frames } = seen.samples;
    for (const step of steps)
      this.footprints.set(frames[step - 1].digests[frames[step - 1].played], seen.changes(step));
  }

  /**
   * Follows the game that starts at this frame: `ended` if the image ends as it does, `open` if the game or the
   * work ran out first. `isMadeUp` allows a start that the rules never give.
   */
  follow(claim: Claim, first: number, work: Work, isMadeUp: boolean): 'ended' | 'open' | 'differs' {
    const { frames, game } = this.seen.samples;
    try {
      const start = claim.shift
        ? this.shifted(frames[first])
        : { state: frames[first].state, isEarly: false };
      let image = start && this.imageOf(start.state, 0);
      if (image && !this.matches(claim, first, image)) {
        image = isMadeUp && !game.cells ? this.madeUp(claim, first, image) : undefined;
        if (image && !this.matches(claim, first, image)) return 'differs';
      }
      for (let index = first; image; index++) {
        const frame = frames[index];
        const scores = game.scores(image.state);
        if (
          start?.isEarly &&
          scores &&
          !frame.scores &&
          frames.slice(index, index + 3).some((next) => next.scores) &&
          frame.ply > 20
        )
          return 'open';
        const moved = scores?.map((_, seat) => scores[(seat + claim.shift) % game.seats]);
        if (String(moved) !== String(frame.scores)) return 'differs';
        if (scores) return 'ended';
        const moves = game.moves(image.state);
        if (moves.length !== frame.moves.length) return 'differs';
        claim.images.push([index, image.view]);
        work.spend((1 - TRY_COST) * frame.cost);
        if (frame.played < 0 || work.isSpent) return 'open';
        image = this.advance(claim, index, image, moves, work);
        if (!image && work.isSpent) return 'open';
      }
    } catch {
      // The rules owe nothing to a state that was made up.
    }
    return 'differs';
  }

  /** The image of a start, written out. Pieces can change hands only where each seat has one plain value in an array. */
  private madeUp({ squares, shift }: Claim, first: number, start: Image): Image {
    const { sources, marks, boards, samples } = this.seen;
    const { game } = samples;
    const { owners } = this.meaning;
    const [{ kind, path, keys, aspects }] = sources;
    const isPlain =
      sources.length === 1 && kind === 'array' && aspects.length === 1 && aspects[0].of.length === 0;
    const json = [...boards[first]].reduce(
      (next, id, square) => {
        const owner = owners[id];
        if (!shift || !isPlain || typeof owner !== 'number') return next;
        const [[, value]] = marks[owners.indexOf((owner + 1) % game.seats)];
        return withValue(next, [...path, ...keyParts(keys[square] as string)], value);
      },
      written(game, start.state),
    );
    return this.imageOf(stateOf(game, rearranged(json, sources, squares)), 0);
  }

  private imageOf(state: unknown, mover: number): Image {
    const { game } = this.seen.samples;
    const turn = lastTurn(game, state, mover);
    const view = game.cells ? Array.from(viewOf(game, state) as unknown[]) : viewOf(game, state);
    return { state, view, turn, board: this.seen.read(view, turn) };
  }

  private mayBecome(from: number, to: number, shift: number): boolean {
    const { owners, empty, holdsCounts } = this.meaning;
    if (!shift || holdsCounts || from === empty || to === empty) return from === to;
    const [owner, next] = [owners[from], owners[to]];
    return (
      typeof owner !== 'number' ||
      typeof next !== 'number' ||
      next === (owner + 1) % this.seen.samples.game.seats
    );
  }

  /** Whether the image is the frame's, given what contents are known to become. If so, the claim learns the rest. */
  private matches({ squares, shift, contents }: Claim, index: number, { board, turn }: Image): boolean {
    const { frames, game } = this.seen.samples;
    if (!frames[index].scores && turn !== (frames[index].turn + shift) % game.seats) return false;
    const learned = new Map<number, number>();
    const agrees = this.seen.boards[index].every((id, square) => {
      const [found, known] = [board[squares[square]], contents.get(id) ?? learned.get(id)];
      if (known !== undefined) return known === found;
      return (
        ![...contents.values(), ...learned.values()].includes(found) &&
        this.mayBecome(id, found, shift) &&
        learned.set(id, found)
      );
    });
    if (agrees) for (const [id, found] of learned) contents.set(id, found);
    return agrees;
  }

  private advance(
    claim: Claim,
    index: number,
    image: Image,
    moves: readonly unknown[],
    work: Work,
  ): Image | undefined {
    const { frames, game } = this.seen.samples;
    const [frame, { luck }] = [frames[index], frames[index + 1]];
    const wanted = new Set(this.seen.changes(index + 1).map((square) => claim.squares[square]));
    const digests = moves.map((move) => digestOf(writtenMove(game, move)));
    const fit = (changed: number[]): number =>
      changed.reduce((sum, square) => sum + (wanted.has(square) ? 1 : -0.5), 0);
    const promise = digests.map(
      (digest) =>
        fit(this.footprints.get(digest) ?? []) + 0.25 * Number(digest === frame.digests[frame.played]),
    );
    const misses: number[] = [];
    const attempt = (move: number, seed: number): Image | undefined => {
      work.spend(TRY_COST * frame.cost);
      const next = this.imageOf(game.play(image.state, moves[move], new Random(seed)), image.turn);
      this.footprints.set(digests[move], differences(image.board, next.board));
      if (this.matches(claim, index + 1, next)) return next;
      misses[move] = this.seen.boards[index + 1].filter(
        (id, square) => next.board[claim.squares[square]] !== (claim.contents.get(id) ?? id),
      ).length;
      return undefined;
    };
    for (const move of identity(moves.length).sort((a, b) => promise[b] - promise[a])) {
      const next = work.isSpent ? undefined : attempt(move, luck);
      if (next) return next;
    }
    const near = game.hasChance ? identity(moves.length).filter((move) => misses[move] <= 2) : [];
    for (let roll = 0; roll < REROLLS && near.length > 0 && !work.isSpent; roll++) {
      const next = attempt(near[roll % near.length], deriveSeed(luck, roll));
      if (next) return next;
    }
    return undefined;
  }
}
