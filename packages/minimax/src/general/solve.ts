import { type GeneralGame, type GeneralPosition, InputError, legalMoves } from '@x/core';
import { exploreGraph, type StateGraph } from './state-graph';

const DEFAULT_POSITIONS = 1_500_000;
const TOLERANCE = 1e-13;
/** A ply limit below this is one that the rules chose, and so a part of the game. */
const DISTANT_LIMIT = 1000;
const MAX_SWEEPS = 100_000;
/** Sweeps times links: a few minutes. */
const MAX_WORK = 2e10;

/** Gives each position the payoffs of its best move, and returns the largest change. A tie keeps the earlier choice. */
function sweep(
  graph: StateGraph,
  seats: number,
  from: Float64Array,
  to: Float64Array,
  choices: Int32Array,
): number {
  const { links, starts, ends } = graph;
  function expectation(at: number, seat: number): number {
    let sum = 0;
    for (let link = at + 1, end = link + 2 * links[at]; link < end; link += 2)
      sum += links[link + 1] * from[links[link] * seats + seat];
    return sum;
  }
  let change = 0;
  for (const number of graph.order) {
    const mover = graph.seats[number];
    let best = expectation(choices[number], mover);
    for (let at = starts[number], kept = choices[number]; at < ends[number]; at += 1 + 2 * links[at]) {
      const payoff = at === kept ? best : expectation(at, mover);
      if (payoff <= best + TOLERANCE * (1 + Math.abs(best))) continue;
      best = payoff;
      choices[number] = at;
    }
    for (let seat = 0; seat < seats; seat++) {
      const payoff = seat === mover ? best : seats === 2 ? 1 - best : expectation(choices[number], seat);
      change = Math.max(change, Math.abs(payoff - from[number * seats + seat]) / (1 + Math.abs(payoff)));
      to[number * seats + seat] = payoff;
    }
  }
  return change;
}

/** Exact payoffs by value iteration, since with chance positions may depend on each other in cycles. */
export function solveGraph(
  game: GeneralGame,
  position: GeneralPosition,
  maxPositions: number = DEFAULT_POSITIONS,
  deadline: number = Infinity,
): { value: number; values: number[]; move: number | null; nodes: number } {
  const seats = game.sides.length;
  const graph = exploreGraph(game, position, maxPositions, deadline);
  const nodes = graph.seats.length;
  const worst = [...graph.payoffs.values()].reduce((least, [score]) => Math.min(least, score), Infinity);
  if (seats === 1 && worst === Infinity) throw new InputError('no line of play ends, so there is no score');
  // Endless play is a draw, or the worst that a lone seat can do.
  let values = new Float64Array(nodes * seats).fill(seats > 1 ? 1 / seats : worst);
  for (const [number, payoffs] of graph.payoffs) values.set(payoffs, number * seats);
  const isLimited = game.plyLimit < DISTANT_LIMIT;
  const choices = Int32Array.from(graph.starts);
  // A sweep into a copy looks exactly one ply further. A sweep in place settles much sooner.
  for (let sweeps = 0, change = 1; change > TOLERANCE && !(isLimited && sweeps === game.plyLimit); sweeps++) {
    if (sweeps === MAX_SWEEPS || sweeps * graph.links.length > MAX_WORK || performance.now() > deadline)
      throw new InputError(
        `not solved: the values of ${nodes} positions have not settled after ${sweeps} rounds`,
      );
    change = sweep(graph, seats, values, (values = isLimited ? values.slice() : values), choices);
  }
  let index = 0;
  for (let at = graph.starts[0]; at < choices[0]; at += 1 + 2 * graph.links[at]) index++;
  const first = [...values.subarray(0, seats)];
  const move = legalMoves(game, position)[index] ?? null;
  return { value: first[Math.max(0, position.turn())], values: first, move, nodes };
}
