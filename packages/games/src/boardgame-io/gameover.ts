import { RulesError } from '@x/core';
import { show } from '../user-game/rules';
import { seatOrder } from './flow/play-order';

type Scores = number[] | undefined;

const DRAW_WORDS = /^(d|draw|drawn|tie|tied|none|nobody|stalemate|repetition)$/i;
const isDrawWord = (value: unknown): boolean => typeof value === 'string' && DRAW_WORDS.test(value);
const ifFinite = (scores: unknown[]): Scores =>
  scores.every(Number.isFinite) ? (scores as number[]) : undefined;

/** 1 for the players named and 0 for the rest, if every name is a player's. */
function marked(seats: string[], named: unknown): Scores {
  if (named === null || isDrawWord(named)) return seats.map(() => 0);
  if (seats.includes(named as string)) return seats.map((seat) => Number(seat === named));
  const ids = [named].flat().map((id) => (typeof id === 'object' ? '' : String(id)));
  return ids.every((id) => seats.includes(id)) ? seats.map((seat) => Number(ids.includes(seat))) : undefined;
}

/** From a list or a record by player, or from rows of `{playerID, score}`. */
function tabled(seats: string[], table: unknown): Scores {
  const rows: { playerID?: unknown; score: number }[] = Object.values(Object(table));
  if (rows.length !== seats.length) return undefined;
  if (rows.some((row) => row?.playerID === undefined))
    return ifFinite(seats.map((seat) => Object(table)[seat]));
  // Rows that were sorted with the lowest first count penalties, or may do.
  const isSorted = rows.some((row, place) => String(row.playerID) !== seats[place]);
  if (isSorted && rows.some((row) => row.score > rows[0].score)) return undefined;
  return ifFinite(seats.map((seat) => rows.find((row) => String(row.playerID) === seat)?.score));
}

/** From a list of every player, the best first. */
function ranked(seats: string[], ranking: unknown): Scores {
  const ids = Array.isArray(ranking) ? ranking.map(String) : [];
  return String(ids.toSorted()) === String(seats)
    ? seats.map((seat) => ids.length - 1 - ids.indexOf(seat))
    : undefined;
}

function scoresOf(seats: string[], gameover: unknown): Scores {
  const isSolo = seats.length === 1;
  if (gameover === true) return isSolo ? undefined : seats.map(() => 0);
  if (typeof gameover !== 'object')
    return isSolo && Number.isFinite(gameover) ? [gameover as number] : marked(seats, gameover);
  if (gameover === null) return undefined;
  const { draw, tie, winners, winner, losers, loser, score, scores, scoreboard, ranking, won, win } =
    gameover as Record<string, unknown>;
  const table = scores ?? scoreboard ?? score;
  if (isSolo && table !== undefined) return tabled(seats, typeof table === 'object' ? table : [table]);
  if (isSolo && typeof (won ?? win) === 'boolean') return [Number(won ?? win)];
  if (draw === true || tie === true) return seats.map(() => 0);
  if ((winners ?? winner ?? null) !== null) return marked(seats, winners ?? winner);
  if ((losers ?? loser) !== undefined) return marked(seats, losers ?? loser)?.map((lost) => 1 - lost);
  if (table === undefined && ranking !== undefined) return ranked(seats, ranking);
  return winner === null ? seats.map(() => 0) : tabled(seats, table);
}

/** Reads the shapes that boardgame.io games commonly end with: 1, 0 or -1 for two players, or a score each. */
export function gameoverReader(players: number): (gameover: unknown) => number | number[] {
  const seats = seatOrder(players);
  const wanted = ['the score', "1, 0 or -1 for player '0'"][players - 1] ?? `a list of ${players} scores`;
  return (gameover) => {
    const scores = scoresOf(seats, gameover);
    if (scores) return players === 2 ? Math.sign(scores[0] - scores[1]) : scores;
    throw new RulesError(
      `the game ends with ${show(gameover)}, which names no ${players > 1 ? 'winner' : 'score'} that we can read; export a function readResult(gameover, G) that turns it into ${wanted}`,
    );
  };
}
