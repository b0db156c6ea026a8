import { type GeneralGame, isDuel, OVER, Random, randomAgent, readSettings, setting } from '@x/core';
import { checkGame } from '@x/core/conformance';
import { requireTwoPlayers, withSeats } from '@x/core/internal';
import { defineGame, type Fault, type Rules } from '@x/games';
import { describeReading, examineRules, type Reading } from '@x/games/internal';
import { CALL_LIMIT, withCallLimit } from '../user-code/call-limit';
import { watchPositions, watchRules } from '../user-code/calls';
import { HangError } from '../user-code/hang-error';
import { findGame } from './load-game';

const SETTINGS = {
  games: setting.optional(setting.integer(500, 1, 1_000_000, 'Random games to play')),
  seed: setting.seed,
  callLimit: CALL_LIMIT,
};
const MAX_PLIES_BEFORE_DRAWING = 12;

export type GameFault = Omit<Fault, 'kind'> & { kind: Fault['kind'] | 'contract' };

export interface VerifyOptions {
  /** By default up to 500, and fewer of slow rules. */
  games?: number;
  seed?: number;
  /** Seconds after which one call of the rules counts as hung. 15 by default. */
  callLimit?: number;
}

export interface Inspection {
  fault?: GameFault;
  /** Of plain rules: how many positions were checked, and how many whole games. */
  checked?: { positions: number; games: number };
  /** What learners see of sound rules, as the data that agent files hold. */
  reading?: object;
  /** The same as lines of text, with a position drawn. */
  drawing: string[];
  warnings: string[];
  /** What is worth knowing, and no sign of trouble. */
  notes: string[];
}

function drawingOf(game: GeneralGame, reading: Reading): string[] {
  const [random, player] = [new Random(1), randomAgent(game)];
  const position = game.start(random);
  const plies = Math.min(MAX_PLIES_BEFORE_DRAWING, reading.meanPlies / 3);
  for (let ply = 0; ply < plies && position.turn() !== OVER; ply++)
    position.play(player.move(position, random), random);
  return describeReading(reading, position.cells());
}

function inspectRules(
  rules: Rules,
  options: VerifyOptions,
  onPhase?: (phase: 'reading') => void,
): Inspection {
  const { fault, atPlyLimit, ...checked } = examineRules(rules, options);
  if (fault || !onPhase) return { fault, checked, drawing: [], warnings: [], notes: [] };
  onPhase('reading');
  const game: GeneralGame = defineGame(rules);
  const reading = game.reading?.current() as Reading;
  const ending = game.sides.length > 1 ? 'drawn' : 'cut short';
  const warnings = [
    ...reading.warnings,
    ...(atPlyLimit > 0
      ? [
          `${atPlyLimit} of ${checked.games} random games reached the limit of ${game.plyLimit} moves, at which a game is ${ending}. \`maxPlies\` sets it.`,
        ]
      : []),
  ];
  const notes = isDuel(game)
    ? []
    : ['Every seat sees the whole state, the order of a shuffled deck included.'];
  return { checked, reading, drawing: drawingOf(game, reading), warnings, notes };
}

/** Rules are read only if there is an `onPhase` to tell. */
async function inspect(
  spec: string,
  options: VerifyOptions,
  onPhase?: (phase: 'reading') => void,
): Promise<Inspection> {
  const { callLimit, ...settings } = readSettings('verify', SETTINGS, options);
  const found = await findGame(spec);
  const nothing = { drawing: [], warnings: [], notes: [] };
  function conformance(game: Parameters<typeof checkGame>[0]): Inspection {
    try {
      checkGame(game, settings);
      return nothing;
    } catch (error) {
      return { ...nothing, fault: { kind: 'contract', message: (error as Error).message, line: [] } };
    }
  }
  if ('builtIn' in found) return conformance(requireTwoPlayers(found.builtIn));
  const { source } = found.module;
  return withCallLimit(callLimit, async () =>
    'rules' in source
      ? inspectRules(watchRules(source.rules), settings, onPhase)
      : conformance(watchPositions(requireTwoPlayers(withSeats(source.game), 'the conformance suite'))),
  ).catch((error) => {
    if (!(error instanceof HangError)) throw error;
    return {
      ...nothing,
      fault: {
        kind: error.line ? 'endless' : 'contract',
        message: error.cause as string,
        line: [...(error.line ?? [])],
      },
    };
  });
}

/** Looks for a fault in a game's rules: plain ones by `verifyRules`, a whole `Game` by the conformance suite. */
export const verifyGame = async (spec: string, options: VerifyOptions = {}): Promise<GameFault | undefined> =>
  (await inspect(spec, options)).fault;

/** All that `evoplay verify` reports: any fault, and otherwise what learners see and what they miss. */
export const inspectGame = (
  spec: string,
  { onPhase = () => {}, ...options }: VerifyOptions & { onPhase?(phase: 'reading'): void } = {},
): Promise<Inspection> => inspect(spec, options, onPhase);
