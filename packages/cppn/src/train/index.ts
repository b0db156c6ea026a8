import type { Agent, Game, SearchMaker, SoloGame, TrainingOptions, TrainingOutcome } from '@x/core';
import { type AnyGame, isSolo, jobsInPlace, trainInPlace } from '@x/core/internal';
import type { Genome } from '@x/neat';
import type { SoloPlayer } from '../patterns/pattern-player';
import { soloPlayers } from '../patterns/solo';
import type { Encoding } from '../players/encoding';
import { networkPlayer } from '../players/player';
import { coevolution, soloContest } from './contest';
import { networkJobs } from './jobs';
import { type EvolvedSettings, readPlan } from './settings';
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
export async function evolveAgent(
  game: AnyGame,
  search: SearchMaker,
  { form = 'patterns', ...options }: EvolutionOptions = {},
): Promise<EvolvedNetwork<Agent | SoloPlayer>> {
  const plan = readPlan(form, game, options.settings ?? {});
  const { encoding } = plan;
  const jobs = networkJobs(search);
  const { model, ...outcome } = await trainInPlace(game, options, (context) => {
    const contest = isSolo(game)
      ? soloContest({ ...context, game, run: jobsInPlace(game) }, jobs, plan)
      : coevolution({ ...context, game, run: jobsInPlace(game) }, jobs, plan);
    return evolvedTrainer(context, plan, contest, { sources: [] });
  });
  const genome = model.champion;
  if (isSolo(game)) return { ...outcome, agent: soloPlayers(game, encoding)(genome), genome, encoding };
  const { policy, evaluator } = networkPlayer(game, genome, encoding);
  return { ...outcome, agent: policy ?? search(game, { evaluator, depth: 1 }), genome, encoding };
}
