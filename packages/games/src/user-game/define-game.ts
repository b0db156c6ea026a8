import type { Game, GeneralGame } from '@x/core';
import { Inference } from '../inference/inference';
import type { Reading } from '../reading/reading';
import { firstLens } from './first-lens';
import type { Readers } from './lens';
import { playableOf } from './playable';
import { type AdaptedRules, blame, type GeneralRules, type Rules } from './rules';
import { gameOfRules } from './rules-game';

export interface GameOptions {
  /** From `game.reading.current()` or an agent file's `game.reading`, so that nothing is inferred. */
  reading?: object;
}

function inferring(rules: AdaptedRules): Readers {
  let inference: Inference | undefined;
  let reading: Reading | undefined;
  return {
    play: () => reading ?? (inference ??= new Inference(playableOf(rules))).play,
    reading() {
      if (reading) return reading;
      const { fault } = (inference ??= new Inference(playableOf(rules)));
      if (fault) throw blame(rules, fault.error, fault.json);
      reading = inference.reading();
      inference = undefined;
      return reading;
    },
    gave: (other) => other === reading,
    firstLens: () => firstLens(rules),
  };
}

export const adaptRules = (rules: AdaptedRules, { reading }: GameOptions = {}): GeneralGame =>
  gameOfRules(rules, inferring, reading);

/** Makes a game of a plain object: a `Game` if it has two players and no chance. */
export function defineGame<State, Move>(
  rules: Rules<State, Move> & { players?: 2 },
  options?: GameOptions,
): Game;
export function defineGame<State, Move>(rules: GeneralRules<State, Move>, options?: GameOptions): GeneralGame;
// eslint-disable-next-line @typescript-eslint/unified-signatures -- The released signature stays last, where `typeof` finds it.
export function defineGame<State, Move>(rules: Rules<State, Move>, options?: GameOptions): Game;
export function defineGame(rules: GeneralRules, options?: GameOptions): GeneralGame {
  return adaptRules(rules, options);
}
