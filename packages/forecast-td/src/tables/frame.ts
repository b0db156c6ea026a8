import { type Board, type GeneralGame, identity, OVER, Random, randomAgent } from '@x/core';
import { findAfterstates } from './afterstates';
import type { GeneralLayout } from './layout';
import type { Quantity } from './scales';
import { Sight } from './sight';
import { type Endings, walkRandomGames } from './survey';

const BLANK_PLIES = 100;

/** How the tables look at a game, whichever tables there are. */
export type Frame = Omit<GeneralLayout, 'alphabets' | 'tables'>;

/** What the tables would see in random play: how often each cell shows each state, and each quantity's values. */
export interface Seen {
  counts: number[][];
  quantities: Quantity[];
}

export function watch(game: GeneralGame, frame: Frame): Seen {
  const [sight, agent, random] = [new Sight(game, frame), randomAgent(game), new Random(3)];
  const counts = game.board.coordinates.map(() => new Array<number>(game.board.states.length + 1).fill(0));
  const samples = [...sight.amounts].map((): number[] => []);
  walkRandomGames(game, (position) => {
    if (position.turn() === OVER) return;
    if (!frame.undecided) sight.look(position);
    else if (sight.lookAfter(position, agent.move(position, random))) return;
    sight.cells.forEach((state, cell) => counts[cell][state]++);
    sight.amounts.forEach((value, amount) => samples[amount].push(value));
  });
  return {
    counts,
    quantities: samples.map((values, amount) => ({ amount, values: values.sort((a, b) => a - b) })),
  };
}

export const squaresOf = ({ coordinates, survey }: Board): number[] =>
  identity(survey?.squares ?? coordinates.length).filter((cell) => coordinates[cell]);

/** Pieces by their owner, where owners are known. No window can see who leads. */
function talliesOf({ board, sides }: GeneralGame): number[] | undefined {
  const owners = [...board.states.map(({ owner }): number => owner ?? -1), -1];
  return sides.length > 1 && Math.max(...owners) > 0 ? owners : undefined;
}

export function frameOf(game: GeneralGame, { running, onlyRises }: Endings): Frame {
  const squares = squaresOf(game.board);
  const totals = game.board.states.map(() => 0);
  walkRandomGames(
    game,
    (position) =>
      position.cells().forEach((state, cell) => (totals[state] += Number(squares.includes(cell)))),
    BLANK_PLIES,
  );
  const undecided = findAfterstates(game, squares, totals.indexOf(Math.max(...totals)));
  const tallies = talliesOf(game);
  return {
    byTurn: !game.board.views,
    ...(tallies && { tallies }),
    ...(running && { running }),
    ...(onlyRises && { onlyRises }),
    ...(undecided && { undecided }),
  };
}
