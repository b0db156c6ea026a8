import { deriveSeed, Random } from '@x/core';
import { plyCosts, Work } from '../inference/work';
import { stringify } from '../reading/json';
import { advance, begin, examine, type Fault, Found } from './checks';
import { withChanceKnown } from './find-chance';
import { essenceOf } from './playable';
import { type AdaptedRules, checkRules, type GeneralRules, PLY_LIMIT } from './rules';
import { trail } from './trail';

const GAMES = 500;
const ENDLESS_PLIES = 10_000;
const BREADTH_FIRST_STATES = 5000;
const BUDGET = { full: 24_000, brief: 2500, shrinking: 60_000 };
/** The least that `plyCosts` gives. Small states are mostly far cheaper than that, and get many more checks. */
const CHEAP = 9.5;
/** The checks write out every state many times, its logs included. */
const CHARACTERS_A_UNIT = 300;

export interface Examination {
  fault?: Fault;
  positions: number;
  /** Random ones that were played to their end, or to the ply limit. */
  games: number;
  atPlyLimit: number;
}

/** The way to a state from the start. */
interface Way {
  before?: Way;
  move?: unknown;
  rolls: number[];
}

class Examiner {
  readonly tally = { positions: 0, games: 0, atPlyLimit: 0 };
  private costOf?: ReturnType<typeof plyCosts>;
  private way: Way = { rolls: [] };

  constructor(private readonly rules: AdaptedRules) {}

  line(): string[] {
    return this.ways()
      .slice(1)
      .map(({ move }) => this.nameOf(move));
  }

  nameOf(move: unknown): string {
    return stringify(this.rules.adapter ? this.rules.adapter.writeMove(move) : move);
  }

  /** Tries every line in order of length, so the first fault is a shortest one. */
  searchBreadthFirst(maxStates: number, work: Work): Fault | undefined {
    const luck = new Random(1);
    return this.caught(() => {
      const queue = [this.visit(undefined, undefined, luck, work)];
      const seen = new Set<string>();
      for (const parent of queue) {
        for (const move of parent.moves) {
          if (queue.length >= maxStates || work.isSpent) return;
          const next = this.visit(parent, move, luck, work);
          if (seen.size < seen.add(stringify(next.state)).size) queue.push(next);
        }
      }
    });
  }

  /** Plays one game, with `choose` picking each move's index, until it ends or `choose` gives up with -1. */
  walk(
    luck: Random,
    work: Work,
    choose: (moves: readonly unknown[], ply: number) => number,
  ): Fault | undefined {
    const { maxPlies } = this.rules;
    const seen = new Set<string>();
    let [ply, firstRepeat] = [0, 0];
    const fault = this.caught(() => {
      let at = this.visit(undefined, undefined, luck, work);
      for (; at.moves.length > 0 && ply !== maxPlies; ply++) {
        if (firstRepeat === 0 && seen.size === seen.add(stringify(at.state)).size) firstRepeat = ply;
        if (ply >= ENDLESS_PLIES && !maxPlies)
          throw new Found(
            'endless',
            `a random game does not end within ${ENDLESS_PLIES} moves${firstRepeat > 0 ? ', and this line repeats a position' : '; it starts with this line'}`,
          );
        const index = work.isSpent ? -1 : choose(at.moves, ply);
        if (index < 0) break;
        at = this.visit(at, at.moves[index], luck, work);
      }
      const isAtLimit = ply + Number(at.moves.length > 0) > (maxPlies ?? PLY_LIMIT);
      this.tally.games += Number(isAtLimit || at.moves.length === 0);
      this.tally.atPlyLimit += Number(isAtLimit);
    });
    if (fault?.kind !== 'endless') return fault;
    const shown = firstRepeat || 20;
    return {
      ...fault,
      line: fault.line.slice(0, shown),
      ...(fault.rolls && { rolls: fault.rolls.slice(0, shown + 1) }),
    };
  }

  private visit(
    from: { state: unknown; way: Way } | undefined,
    move: unknown,
    luck: Random,
    work: Work,
  ): { state: unknown; way: Way; moves: readonly unknown[] } {
    const { rules } = this;
    const way = (this.way = { before: from?.way, move, rolls: [] });
    const state = from
      ? advance(
          rules,
          from.state,
          move,
          luck.bits(),
          way.rolls,
          !!rules.adapter && this.tally.positions % 4 !== 1,
        )
      : begin(rules, luck.bits(), way.rolls);
    const moves = examine(rules, state);
    const json = essenceOf(rules)(state);
    // An adapter's calls do the work of its framework too.
    const cost = ((this.costOf ??= plyCosts(json))(json, moves) - CHEAP) * (rules.adapter ? 4 : 1);
    work.spend(cost + stringify(json).length / CHARACTERS_A_UNIT);
    this.tally.positions++;
    return { state, way, moves };
  }

  private ways(): Way[] {
    const ways: Way[] = [];
    for (let way: Way | undefined = this.way; way; way = way.before) ways.push(way);
    return ways.reverse();
  }

  private caught(explore: () => void): Fault | undefined {
    try {
      trail.at = this;
      explore();
      return undefined;
    } catch (error) {
      if (!(error instanceof Found)) throw error;
      const rolls = this.rules.chance && this.ways().map((way) => way.rolls);
      return { kind: error.kind, message: error.message, line: this.line(), ...(rolls && { rolls }) };
    } finally {
      trail.at = undefined;
    }
  }
}

/** Drops moves from the line, or swaps them for random ones, and keeps whatever fails sooner. */
function shrink(examiner: Examiner, fault: Fault, random: Random, work: Work): Fault {
  let best = fault;
  for (let attempt = 0; !work.isSpent && best.line.length > 1; attempt++) {
    const wanted = best.line.toSpliced(random.below(best.line.length), 1 + random.below(2));
    const found = examiner.walk(new Random(attempt), work, (moves, ply) => {
      const index = moves.findIndex((move) => examiner.nameOf(move) === wanted[ply]);
      if (ply >= best.line.length) return -1;
      return index >= 0 && random.float() < 0.9 ? index : random.below(moves.length);
    });
    if (found?.kind === best.kind) best = found;
  }
  return best;
}

/** Without `games`, the work is bounded so that slow rules take seconds. A brief look is for the start of any command. */
export function examineRules(
  given: GeneralRules,
  { games, seed = 1, isBrief = false }: { games?: number; seed?: number; isBrief?: boolean } = {},
): Examination {
  checkRules(given);
  const examiner = new Examiner(withChanceKnown(given));
  const budget = isBrief ? BUDGET.brief : BUDGET.full;
  const [work, random] = [new Work(games === undefined ? budget : Infinity), new Random(seed)];
  const wanted = games ?? (isBrief ? 2 : GAMES);
  let fault = examiner.searchBreadthFirst(
    Math.min(BREADTH_FIRST_STATES, 10 * wanted),
    work.part(games === undefined ? budget / 3 : Infinity),
  );
  if (fault) return { ...examiner.tally, fault };
  for (let played = 0; played < wanted && !fault && !work.isSpent; played++)
    fault = examiner.walk(new Random(deriveSeed(seed, played)), work, (moves) => random.below(moves.length));
  const tally = { ...examiner.tally };
  const isWorthShrinking = fault && fault.kind !== 'endless' && !isBrief;
  return {
    ...tally,
    fault: isWorthShrinking ? shrink(examiner, fault as Fault, random, new Work(BUDGET.shrinking)) : fault,
  };
}

/** Looks for a fault in a plain object's rules. By default it plays up to 500 games, and fewer of slow rules. */
export const verifyRules = <State, Move>(
  rules: GeneralRules<State, Move>,
  options: { games?: number; seed?: number } = {},
): Fault | undefined => examineRules(rules as GeneralRules, options).fault;
