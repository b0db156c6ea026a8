// Chance often only adds to what a move has done: a new tile, or the next player's dice. The board in between is
// then all that there is to judge, at two calls of `play` a move instead of one for every outcome.
import {
  type GeneralGame,
  type GeneralPosition,
  identity,
  type Luck,
  OVER,
  Random,
  randomAgent,
} from '@x/core';
import { Probe } from './sight';
import { walkRandomGames } from './survey';

const PLIES = 250;
const OUTCOMES = 6;
const MIN_TRIALS = 10;
/** The share of probings in which the probes may fail, as when rules draw until they like the answer. */
const MAX_MISFITS = 0.02;

/** The cells after one move: by the lowest luck, by the highest, and by chance. */
type Probing = Uint8Array[];

/** Nothing if chance decides whose turn it is, which no cell between a move and its chance could show. */
function gatherProbings(game: GeneralGame): Probing[] | undefined {
  const [agent, random] = [randomAgent(game), new Random(2)];
  const probings: Probing[] = [];
  let decidesTurn = false;
  function tryMove(position: GeneralPosition): void {
    if (position.turn() === OVER || decidesTurn) return;
    const [move, low, turns] = [agent.move(position, random), new Probe(0).fresh(), new Set<number>()];
    const after = (luck: Luck): Uint8Array => {
      position.play(move, luck);
      const cells = position.cells().slice();
      if (position.turn() !== OVER) turns.add(position.turn());
      position.undo();
      return cells;
    };
    const first = after(low);
    if (low.drawn > 0)
      probings.push([first, after(new Probe(1).fresh()), ...identity(OUTCOMES).map(() => after(random))]);
    decidesTurn = turns.size > 1;
  }
  walkRandomGames(game, tryMove, PLIES);
  return decidesTurn ? undefined : probings;
}

/** Whether chance writes values of its own on undecided cells alone, so that blanking them loses nothing. */
function losesNothing(probings: Probing[], undecided: number[]): boolean {
  const written = undecided.map(() => [new Set<number>(), new Set<number>()]);
  const misfits = probings.filter(([low, high, ...outcomes]) =>
    undecided.reduce((isMisfit, blank, cell) => {
      if (low[cell] === high[cell])
        return isMisfit || (low[cell] !== blank && outcomes.some((cells) => cells[cell] !== low[cell]));
      [low, high].forEach((cells, probe) => cells[cell] !== blank && written[cell][probe].add(cells[cell]));
      return isMisfit;
    }, false),
  );
  return misfits.length <= MAX_MISFITS * probings.length && written.flat().every(({ size }) => size <= 1);
}

/** Whether chance may strike any blank cell. If it lands near something that the move took away, that is lost. */
function strikesAnywhere(probings: Probing[], blank: number, squares: readonly number[]): boolean {
  let [struck, expected] = [0, 0];
  for (const [low, high, ...outcomes] of probings) {
    const open = squares.filter((cell) => low[cell] === blank || high[cell] === blank);
    const hits = outcomes.map((cells) => open.filter((cell) => cells[cell] !== blank).length);
    struck += open.filter((cell) => outcomes.some((cells) => cells[cell] !== blank)).length;
    expected +=
      open.length * (1 - hits.reduce((missed, count) => missed * (1 - count / (open.length || 1)), 1));
  }
  return struck >= 0.95 * expected;
}

/** What each cell reads as while undecided: the board's blank state if that will do, or else a state of its own. */
export function findAfterstates(
  game: GeneralGame,
  squares: readonly number[],
  blank: number,
): number[] | undefined {
  const probings = game.hasChance ? gatherProbings(game) : undefined;
  if (!probings || probings.length < MIN_TRIALS) return undefined;
  const { coordinates, states } = game.board;
  const marked = coordinates.map(() => states.length);
  const blanked = marked.map((state, cell) => (squares.includes(cell) ? blank : state));
  if (losesNothing(probings, blanked) && strikesAnywhere(probings, blank, squares)) return blanked;
  return losesNothing(probings, marked) ? marked : undefined;
}
