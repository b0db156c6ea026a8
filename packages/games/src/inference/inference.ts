import { identity } from '@x/core';
import { cellReader } from '../reading/cell-reader';
import type { PlayReading, Reading } from '../reading/reading';
import { assemble } from './assemble';
import { findBoard } from './board-finding';
import { type Field, some } from './field';
import { recognise } from './fields';
import { numberMoves } from './moves';
import { outlineOf } from './outline';
import { findLine, findTargets } from './placement';
import type { Playable } from './playable';
import { useOfLog } from './probes';
import { sampleGames, type Samples } from './samples';
import { blindness } from './warnings';
import { Work } from './work';

const BUDGET = { logs: 4000, targets: 6000 };
/** On a smaller board, tables for each place do better than one for all lines. */
const MIN_LINE_SIDE = 8;

function readPlay(samples: Samples, fields: readonly Field[]): PlayReading {
  const { frames, games, steps } = samples;
  const work = new Work(BUDGET.logs);
  const logs = fields
    .filter(({ kind }) => kind === 'log')
    .map((log) => ({ path: log.path, use: useOfLog(samples, log, work) }));
  return {
    moves: numberMoves(samples),
    unread: logs.flatMap(({ path, use }) =>
      use === 'entries' ? [] : [{ path, keepsLength: use === 'length' }],
    ),
    outline: outlineOf(some(frames, 300).map(({ json }) => json)),
    meanPlies: Math.round(steps.length / (games.length || 1)),
  };
}

function readBoard(samples: Samples, fields: Field[], play: PlayReading): Reading {
  const findings = findBoard(fields, samples);
  const reading = assemble(findings, play);
  const read = cellReader(reading);
  const boards = samples.frames.map(({ view, turn }) => read(view, turn).slice());
  const targets = reading.isPlacement
    ? findTargets(reading, samples, boards, new Work(BUDGET.targets))
    : undefined;
  const line = reading.isPlacement ? findLine(reading, samples, boards) : undefined;
  // Lines treat the sides alike, even in rules that count the stones to tell whose turn it is.
  const swap = reading.swap ?? (line ? { cells: identity(boards[0].length), states: [0, 2, 1] } : undefined);
  return {
    ...reading,
    ...(!samples.game.hasChance && { start: [...boards[0]] }),
    ...(swap && { swap }),
    ...(targets && { targets }),
    ...(line && targets && Math.min(reading.rows, reading.cols) >= MIN_LINE_SIDE && { line }),
    warnings: blindness(reading, samples, boards, findings.unreadable),
  };
}

/** Works out a reading from sampled games, in two stages, since search needs only the first. */
export class Inference {
  readonly play: PlayReading;
  private readonly samples: Samples;
  private readonly fields: Field[];

  constructor(game: Playable) {
    const samples = (this.samples = sampleGames(game));
    const state = { name: '', path: [], values: samples.frames.map(({ json }) => json) };
    this.fields =
      samples.steps.length > 0 ? recognise(state, { seats: game.seats, steps: samples.steps }) : [];
    this.play = readPlay(samples, this.fields);
  }

  /** What the rules threw in the samples. Search can do without them, and meets the fault for itself. */
  get fault(): Samples['fault'] {
    return this.samples.fault;
  }

  reading(): Reading {
    return readBoard(this.samples, this.fields, this.play);
  }
}
