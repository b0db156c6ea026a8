import { type Forecaster, type GeneralGame, isDuel } from '@x/core';
import { alphaBetaAgent, type SearchOptions } from './duel/agent';
import { expectimaxAgent, type GeneralSearchAgent } from './general/search';

/**
 * Iterative deepening: alpha-beta for two players and no chance, and otherwise expectimax. A `forecaster`
 * takes the evaluator's place, and always goes with expectimax.
 */
export const searchAgent = (
  game: GeneralGame,
  options: SearchOptions & { forecaster?: Forecaster } = {},
): GeneralSearchAgent =>
  isDuel(game) && !('forecaster' in options) ? alphaBetaAgent(game, options) : expectimaxAgent(game, options);
