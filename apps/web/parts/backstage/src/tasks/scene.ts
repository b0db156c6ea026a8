import {
  deriveSeed,
  type Game,
  type GeneralGame,
  type GeneralPosition,
  legalMoves,
  type Luck,
  OVER,
  parseMove,
  type Position,
  Random,
  scoresOf,
} from '@x/core';
import { gomokuThreats } from '@x/games/gomoku';
import { overflowWaves, winningLine } from '@x/lab/browser';
import { facesOfCells, stepOf } from '../drawing/artist';
import { lookOf } from '../games/names';
import type { GameSource, Roll, Scene, Step, Wave } from '../games/views';
import { artistOf, openGame } from './open-game';

/** Agents' seeds are derived with no such mark, so they learn nothing of the dice. */
const LUCK_SEED = -1;

/** What fixes a game: its seed, its moves, and for a line that `verify` found, the draws of its start and moves. */
export interface Line {
  seed: number;
  moves: string[];
  rolls?: number[][];
}

/** The last game shown, so that a new move does not replay all the others. */
let shown: { game: GeneralGame; key: string; position: GeneralPosition; played: Step[] } | undefined;

/** Each ply has luck of its own, so a link needs no rolls and an undo changes none. */
function luckOf({ seed, rolls: given }: Line, ply: number): Luck & { rolls: Roll[] } {
  const random = new Random(deriveSeed(seed, LUCK_SEED, ply));
  const fixed = [...(given?.[ply] ?? [])];
  const rolls: Roll[] = [];
  return {
    rolls,
    float: () => fixed.shift() ?? random.float(),
    below(sides) {
      const drawn = Math.floor(fixed.shift() ?? random.below(sides)) % sides;
      rolls.push({ sides, face: drawn + 1 });
      return drawn;
    },
  };
}

function startOf(game: GeneralGame, line: Line): GeneralPosition {
  const starts = game.starts?.();
  return starts ? starts[line.seed % starts.length] : game.start(luckOf(line, 0));
}

function endOf(position: GeneralPosition, seats: number): Scene['end'] {
  const isCutShort = position.turn() !== OVER;
  if (isCutShort) return { scores: [], winners: [], isCutShort };
  const scores = [...scoresOf(position)];
  const winners = [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
  return { scores, winners: winners.length === seats && seats > 1 ? [] : winners, isCutShort };
}

/** A move that is not legal, or on which the rules throw, ends the scene before it. */
export async function sceneOf(source: GameSource, line: Line): Promise<Scene> {
  const game = await openGame(source);
  const artist = artistOf(game);
  const { moves } = line;
  const key = JSON.stringify([line.seed, line.rolls]);
  if (shown?.game !== game || shown.key !== key)
    shown = { game, key, position: startOf(game, line), played: [] };
  const { position, played } = shown;
  const differs = played.findIndex(({ name }, index) => name !== moves[index]);
  const kept = Math.max(0, Math.min(differs < 0 ? played.length : differs, moves.length - 1));
  for (; played.length > kept; played.pop()) position.undo();

  const look = lookOf(source.spec);
  let waves: Wave[] = [];
  let problem: string | undefined;
  try {
    for (const name of moves.slice(kept, game.plyLimit)) {
      const move = parseMove(game, position, name);
      if (look.style === 'dice-overflow' && played.length === moves.length - 1)
        waves = overflowWaves(game as Game, position as Position, move).map(({ cells, bursting }) => ({
          faces: facesOfCells(game, cells),
          bursting,
        }));
      const [step, luck] = [stepOf(game, artist, position, move), luckOf(line, played.length + 1)];
      position.play(move, luck);
      played.push({ ...step, rolls: luck.rolls });
    }
  } catch (error) {
    problem = `move ${played.length + 1} is wrong: ${(error as Error).message}`;
  }

  const isOver = position.turn() === OVER || played.length === game.plyLimit;
  const end = isOver ? endOf(position, game.sides.length) : undefined;
  const hasLine = look.hasLines && end?.winners.length;
  return {
    text: position.format(),
    faces: artist.facesOf(position),
    counters: artist.countersOf(position),
    turn: isOver ? undefined : position.turn(),
    played,
    options: isOver ? [] : legalMoves(game, position).map((move) => stepOf(game, artist, position, move)),
    waves: waves.slice(0, -1),
    threats:
      look.style === 'gomoku'
        ? gomokuThreats(game as Game, position as Position).filter(({ structure }) => structure !== 'four')
        : [],
    line: hasLine ? winningLine(game.board, position.cells(), played.at(-1)?.to as number) : [],
    end,
    problem,
  };
}
