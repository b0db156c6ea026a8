import { identity } from '@x/core';
import { findBoard, type FoundBoard } from '../first-reading/find-board';
import { sampleGames } from '../first-reading/samples';
import { outlineOf } from '../inference/outline';
import { hashJson } from '../reading/hash-json';
import type { Outline } from '../reading/reading';
import { checkWritten, type Lens, openingFor } from './lens';
import { essenceOf, playableOf } from './playable';
import { type AdaptedRules, MAX_MOVES } from './rules';

const STATES_FOR_FACTS = 300;

/** The lens of agent files and checkpoints of version 1. A move is its index in the rules' own list. */
export function firstLens(rules: AdaptedRules): Lens {
  const [game, essence] = [playableOf(rules), essenceOf(rules)];
  const visible = (state: unknown): unknown =>
    game.cells ? game.cells(state) : rules.adapter ? rules.adapter.visible(state) : state;
  let found: FoundBoard | undefined;
  let sampled: unknown[][] | undefined;
  let outline: Outline | undefined;
  const samples = (): unknown[][] => (sampled ??= sampleGames(game, STATES_FOR_FACTS));
  return {
    reading: () => null,
    settled: () => null,
    board: () => (found ??= findBoard(game, visible)).board,
    moveRange: () => MAX_MOVES,
    openingPlies: () =>
      openingFor(samples().reduce((sum, states) => sum + states.length - 1, 0) / samples().length),
    cells: (state) => (found ??= findBoard(game, visible)).readCells(state),
    amounts: () => new Float64Array(0),
    numbers: (moves) => identity(moves.length),
    hash: (state) => hashJson(essence(state)),
    check: (json) => checkWritten(rules, (outline ??= outlineOf(samples().flat().map(essence))), json),
  };
}
