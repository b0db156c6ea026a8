// What an agent makes of each move in a position, and of who is ahead.
import {
  type Agent,
  type Analyst,
  ChanceNode,
  type Game,
  type GeneralGame,
  type GeneralPosition,
  isDuel,
  OVER,
  payoffsOf,
  type Position,
  Random,
  randomAgent,
  scoresOf,
  signOf,
} from '@x/core';

/** After each move it looks three plies on, so both sides get two, and the lead does not swing with the turn. */
const LOOK = { level: 5 };
const SAMPLES = 40;
/** Rules in JavaScript may be thousands of times slower than a kernel. They get a glance, and no longer than this. */
const PATIENCE_MS = 1500;
/** Rules that take less over a glance at every sample can afford the full look. */
const QUICK_MS = 20;
const [MOST_OUTCOMES, SAMPLED_OUTCOMES] = [12, 4];

/** `values` has what each move is worth to the seat that makes it. */
export type Judge = (position: GeneralPosition) => {
  values: Map<number, number>;
  lead?: number;
  shares?: number[];
};

/** `worth` of each move that is worth a search, as far as the time goes. */
function weigh<Worth>(
  game: GeneralGame,
  position: GeneralPosition,
  worth: (move: number) => Worth,
): Map<number, Worth> {
  const moves = new Int32Array(game.moveRange);
  const deadline = deadlineFor(game);
  const weighed = new Map<number, Worth>();
  for (const move of moves.subarray(0, position.candidates?.(moves) ?? position.moves(moves)))
    if (weighed.size === 0 || performance.now() < deadline) weighed.set(move, worth(move));
  return weighed;
}

const deadlineFor = (game: GeneralGame): number =>
  'kernel' in game ? Infinity : performance.now() + PATIENCE_MS;

/** For the side to move. */
function valueAfter(analyst: Analyst, position: Position, move: number): number {
  const mover = position.turn();
  position.play(move);
  const value =
    position.turn() === OVER
      ? position.result() && position.result() * Infinity
      : signOf(position.turn()) * analyst.analyse(position, new Random(1)).value;
  position.undo();
  return signOf(mover) * value;
}

/** Every evaluator has units of its own. This is what it calls a clear lead, in careless games. */
function scaleOf(game: Game, analyst: Analyst): number {
  const [random, careless, deadline] = [new Random(1), randomAgent(game), deadlineFor(game)];
  const sizes: number[] = [];
  for (let ply = 1, position = game.start(); ply <= 3 * SAMPLES && performance.now() < deadline; ply++) {
    const found = ply % 3 === 0 ? analyst.analyse(position, random) : undefined;
    if (found?.value && Number.isFinite(found.value)) sizes.push(Math.abs(found.value));
    position.play(found?.move ?? careless.move(position, random));
    if (position.turn() === OVER) position = game.start();
  }
  return sizes.sort((a, b) => a - b)[Math.floor(0.75 * sizes.length)] ?? 1;
}

function duelJudge(game: Game, analyst: Analyst, scale: number): Judge {
  return (given) => {
    const position = given as Position;
    const values = weigh(game, position, (move) => valueAfter(analyst, position, move));
    const best = signOf(position.turn()) * Math.max(...values.values());
    return {
      values,
      lead: Number.isFinite(best) ? (0.99 * best) / Math.hypot(best, scale) : Math.sign(best),
    };
  };
}

/** Here agents already speak in shares of the win, which are averaged over what the dice may bring. */
function generalJudge(game: GeneralGame, analyst: Analyst): Judge {
  const chance = new ChanceNode(MOST_OUTCOMES, SAMPLED_OUTCOMES);
  function payoffsAfter(position: GeneralPosition, move: number): number[] {
    const mean = game.sides.map(() => 0);
    for (chance.open(1); chance.playNext(position, move); position.undo()) {
      if (chance.covered === 0) mean.fill(0);
      const payoffs =
        position.turn() === OVER
          ? payoffsOf(scoresOf(position))
          : (analyst.analyse(position as Position, new Random(1)) as { values?: number[] }).values;
      payoffs?.forEach((payoff, seat) => (mean[seat] += chance.probability * payoff));
    }
    return mean;
  }
  return (position) => {
    const mover = position.turn();
    const weighed = [...weigh(game, position, (move) => payoffsAfter(position, move))];
    const [, best] = weighed.reduce((a, b) => (b[1][mover] > a[1][mover] ? b : a));
    return {
      values: new Map(weighed.map(([move, payoffs]) => [move, payoffs[mover]])),
      shares: game.sides.length > 1 ? best : undefined,
    };
  };
}

/** `agentAt` gives an analyst with a budget, which counts playouts if `playsOut`. */
export function judgeFor(game: GeneralGame, agentAt: (budget: object) => Agent, playsOut: boolean): Judge {
  const glance = (): Analyst => agentAt(playsOut ? { nodes: 30 } : { depth: 1 }) as Analyst;
  if (!isDuel(game)) return generalJudge(game, glance());
  if (!game.kernel) {
    const [analyst, started] = [glance(), performance.now()];
    const scale = scaleOf(game, analyst);
    if (performance.now() - started > QUICK_MS) return duelJudge(game, analyst, scale);
  }
  const analyst = agentAt(LOOK) as Analyst;
  return duelJudge(game, analyst, scaleOf(game, analyst));
}
