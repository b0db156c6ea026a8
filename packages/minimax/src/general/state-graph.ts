import {
  type GeneralGame,
  type GeneralPosition,
  InputError,
  legalMoves,
  Outcomes,
  OVER,
  payoffsOf,
  scoresOf,
} from '@x/core';

const MAX_OUTCOMES = 50_000;
const MAX_LINKS_PER_POSITION = 8;

/** Every position that play can reach. Number 0 is the first. */
export interface StateGraph {
  /** The numbers, each after those that it leads to, cycles aside. */
  order: number[];
  seats: number[];
  /** Of finished positions. */
  payoffs: Map<number, number[]>;
  /** Where a position's entries in `links` start and end. */
  starts: number[];
  ends: number[];
  /** For each move, its count of outcomes, and then each one's position and probability. */
  links: number[];
}

interface Visit {
  number: number;
  moves: number[];
  move: number;
  outcomes: Outcomes;
  links: number[];
  /** Where in `links` the present move's count is. */
  countAt: number;
}

/** Walks depth first, with a stack of its own, since lines through a game's cycles can be very long. */
export function exploreGraph(
  game: GeneralGame,
  position: GeneralPosition,
  maxPositions: number,
  deadline: number,
): StateGraph {
  const graph: StateGraph = { order: [], seats: [], payoffs: new Map(), starts: [], ends: [], links: [] };
  const numbers = new Map<number | string, number>();
  const stack: Visit[] = [];

  function numberOf(): number {
    const key = position.hash?.() ?? position.format();
    const known = numbers.get(key);
    if (known !== undefined) return known;
    const number = numbers.size;
    if (number >= maxPositions || graph.links.length > 2 * MAX_LINKS_PER_POSITION * maxPositions)
      throw new InputError(
        `too large to solve: play reaches more than ${number.toLocaleString('en')} positions. Start from a later one, or allow more nodes`,
      );
    if (number % 64 === 0 && performance.now() > deadline)
      throw new InputError(`not solved within the budget, after ${number} positions`);
    numbers.set(key, number);
    graph.seats.push(position.turn());
    graph.starts.push(0);
    graph.ends.push(0);
    if (position.turn() === OVER) graph.payoffs.set(number, payoffsOf(scoresOf(position)));
    else {
      const [moves, outcomes] = [legalMoves(game, position), new Outcomes(MAX_OUTCOMES)];
      stack.push({ number, moves, move: 0, outcomes, links: [0], countAt: 0 });
    }
    return number;
  }

  function followNext(visit: Visit): void {
    const { outcomes, links } = visit;
    const move = visit.moves[visit.move];
    position.play(move, outcomes);
    plies++;
    links.push(numberOf(), outcomes.probability);
    links[visit.countAt]++;
    if (outcomes.next()) return;
    if (!outcomes.isListable)
      throw new InputError(
        `cannot be solved exactly: a move calls random.float, or has over ${MAX_OUTCOMES.toLocaleString('en')} outcomes`,
      );
    outcomes.restart();
    if (++visit.move < visit.moves.length) visit.countAt = links.push(0) - 1;
  }

  let plies = 0;
  try {
    numberOf();
    for (let visit = stack.at(-1); visit; visit = stack.at(-1)) {
      for (; plies >= stack.length; plies--) position.undo();
      if (visit.move < visit.moves.length) followNext(visit);
      else {
        graph.starts[visit.number] = graph.links.length;
        for (const entry of visit.links) graph.links.push(entry);
        graph.ends[visit.number] = graph.links.length;
        graph.order.push(visit.number);
        stack.pop();
      }
    }
    return graph;
  } finally {
    for (; plies > 0; plies--) position.undo();
  }
}
