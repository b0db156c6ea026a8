import { type Agent, type Game, identity, legalMoves, OVER, type Random } from '@x/core';
import { agentFor } from '@x/methods/internal';
import { LEAST_TABLE_MEGABYTES } from './memory-limit';

/** Players of several strengths, so that games from one opening differ. */
const NODES = [150, 300, 600];
/** A game that lasts this long was an even one. */
const MAX_PLIES = 60;
const GAMES = 24;
const CANDIDATES = 8;

/** Weighs openings by quick games, since an evaluator's sign says little of who wins from three stones. */
export class OpeningJudge {
  private readonly players: Agent[];

  constructor(
    private readonly game: Game,
    private readonly random: Random,
    private readonly deadline: number,
  ) {
    this.players = NODES.map((nodes) =>
      agentFor(game, { name: 'search', settings: { nodes, table: LEAST_TABLE_MEGABYTES } }),
    );
  }

  /** The first player's side is the better one unless the games show otherwise. */
  favoursFirst(stones: number[]): boolean {
    return identity(GAMES).reduce((sum) => sum + (this.playOut(stones) ?? 0), 0) >= 0;
  }

  /** Three stones from which neither side is clearly ahead, as the other program then chooses its side. */
  evenOpening(): number[] {
    let field = identity(CANDIDATES).map(() => ({ stones: this.drawOpening(), lead: 0, games: 0 }));
    const bias = ({ lead, games }: (typeof field)[0]): number => (Math.abs(lead) + 1) / (games + 1);
    for (let games = 4; field.length > 1; games *= 2) {
      for (const entry of identity(games).flatMap(() => field)) {
        const result = this.playOut(entry.stones);
        entry.lead += result ?? 0;
        entry.games += result === undefined ? 0 : 1;
      }
      field = field.sort((one, other) => bias(one) - bias(other)).slice(0, field.length / 2);
    }
    return field[0].stones;
  }

  /** The first player's stones lie apart and near an edge, which takes away most of its advantage. */
  private drawOpening(): number[] {
    const { game, random } = this;
    const size = game.board.cols;
    const position = game.start();
    const row = (cell: number): number => Math.floor(cell / size);
    const centre = size * 2 + (size >> 1);
    const gap = (cell: number): number =>
      Math.max(Math.abs(row(cell) - 2), Math.abs((cell % size) - (centre % size)));
    return [1, 2, 4].map((reach) => {
      const legal = legalMoves(game, position);
      const near = legal.filter((cell) => gap(cell) <= reach);
      const cells = near.length > 0 ? near : legal;
      const cell = cells[random.below(cells.length)];
      position.play(cell);
      return cell;
    });
  }

  /** The result for the first player, or nothing if time ran out. */
  private playOut(stones: number[]): number | undefined {
    const { game, players, random } = this;
    if (performance.now() > this.deadline) return undefined;
    const position = game.start();
    for (const cell of stones) position.play(cell);
    for (let ply = 0; ply < MAX_PLIES && position.turn() !== OVER; ply++) {
      if (performance.now() > this.deadline) return undefined;
      position.play(players[random.below(players.length)].move(position, random));
    }
    return position.turn() === OVER ? position.result() : 0;
  }
}
