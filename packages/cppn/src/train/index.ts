import {
  type Agent,
  type Game,
  type GeneralAgent,
  type GeneralGame,
  isDuel,
  type SearchMaker,
  type SoloGame,
  type TrainingOptions,
  type TrainingOutcome,
} from '@x/core';
import { checkSearch, trainInPlace, withSeats } from '@x/core/internal';
import type { Genome } from '@x/neat';
import type { SoloPlayer } from '../patterns/pattern-player';
import { soloPlayers } from '../patterns/solo';
import type { Encoding } from '../players/encoding';
import { listsStarts } from '../players/pieces';
import { networkPlayer } from '../players/player';
import { seatEvaluators } from '../players/seat-player';
import { contestFor } from './contest';
import { bareAgent } from './general-referee';
import { networkJobs } from './jobs';
import { readPlan } from './plan';
import type { EvolvedSettings } from './settings';
import { evolvedTrainer } from './trainer';

export interface EvolutionOptions extends TrainingOptions<EvolvedSettings> {
  /** `patterns` by default. `substrate` is HyperNEAT, and `direct` is plain NEAT. */
  form?: Encoding['form'];
}

export interface EvolvedNetwork<Made> extends TrainingOutcome {
  /** It plays with the least search that its form allows. */
  agent: Made;
  /** Data, from which `networkPlayer` or `soloPlayers` makes a player again. */
  genome: Genome;
  encoding: Encoding;
}

/** Evolves networks that play each other, or in a game for one, networks that score well. */
export function evolveAgent(
  game: Game,
  search: SearchMaker,
  options?: EvolutionOptions,
): Promise<EvolvedNetwork<Agent>>;
export function evolveAgent(
  game: SoloGame,
  search: SearchMaker,
  options?: EvolutionOptions,
): Promise<EvolvedNetwork<SoloPlayer>>;
export function evolveAgent(
  game: GeneralGame,
  search: SearchMaker,
  options?: EvolutionOptions,
): Promise<EvolvedNetwork<GeneralAgent>>;
export async function evolveAgent(
  given: GeneralGame | SoloGame,
  search: SearchMaker,
  { form = 'patterns', ...options }: EvolutionOptions = {},
): Promise<EvolvedNetwork<Agent | SoloPlayer>> {
  const game: GeneralGame = withSeats(given);
  const plan = readPlan(form, game, options.settings ?? {});
  const { encoding } = plan;
  const { model, ...outcome } = await trainInPlace(game, options, (context) =>
    evolvedTrainer(context, plan, contestFor(context, networkJobs(checkSearch(search)), plan), {
      sources: [],
    }),
  );
  const genome = model.champion;
  function agent(): Agent | SoloPlayer {
    if (listsStarts(game)) return soloPlayers(game, encoding)(genome);
    if (!isDuel(game)) return bareAgent(game, search, seatEvaluators(game, encoding)(genome));
    const { policy, evaluator } = networkPlayer(game, genome, encoding);
    return policy ?? search(game, { evaluator, depth: 1 });
  }
  return { ...outcome, agent: agent(), genome, encoding };
}
