// FreeBoardGames.org's games, with their rules untouched. `owners` holds all that their owners would write.
import type { Benchmark } from '../row';
import { onCheckout } from './checkout';
import { everyGame, loadAndReplay, phases, timeToStart } from './loading';
import { againstMcts, type Contest } from './strength';

const FLOOR = { seconds: 20, floor: 0.7 };
const REPORTED = { seconds: 20 };
const DICE_OR_SEATS = { seconds: 60, skipsReplay: true };

const CONTESTS: Record<string, Contest> = {
  mancala: { ...FLOOR, games: 60 },
  fourinarow: { ...FLOOR, games: 60 },
  ninemensmorris: { ...FLOOR, games: 30 },
  reversi: { ...FLOOR, games: 40 },
  checkers: { ...FLOOR, games: 30 },
  tictactoe: { ...REPORTED, games: 40 },
  rota: { ...REPORTED, games: 20 },
  bashni: { ...REPORTED, games: 20 },
  cornerus: { ...REPORTED, games: 10 },
  'chess-js': { ...REPORTED, games: 4, skipsReplay: true },
  chessops: { ...REPORTED, games: 10, skipsReplay: true },
  // Beating mcts is more than an even share of the wins.
  'dice-tictactoeplus': { ...DICE_OR_SEATS, games: 200, floor: 0.5 },
  'seats-reversi': { ...DICE_OR_SEATS, games: 40, floor: 0.25 },
  'seats-cornerus': { ...DICE_OR_SEATS, games: 12, floor: 0.25 },
};

export const REAL_GAMES: Record<string, Benchmark> = {
  'real-all-files': onCheckout(everyGame),
  'real-loading': onCheckout(loadAndReplay),
  'real-start': onCheckout(timeToStart),
  'real-phases': onCheckout(phases),
  ...Object.fromEntries(
    Object.entries(CONTESTS).map(([name, contest]) => [
      `real-${name}`,
      onCheckout((checkout) => againstMcts(checkout, name, contest)),
    ]),
  ),
};
