import { isDeepStrictEqual } from 'node:util';
import type { AnyGame } from '@x/core/internal';
import { agentFor, type AgentReference, OWN, prepareAgent } from '@x/methods/internal';
import type { FullArm } from '../definition/arms';
import type { ArmPlan } from '../planning/arm-plan';
import { codeOf, type Entry, gameOf } from './entry';
import { agentOfFile, builtInMethod, ownMethod, settingsInForce } from './method-trainees';
import { optimizerTrainee } from './optimizer-trainee';
import type { Trainee } from './trainee';
import type { Saved, Trial } from './trial';

const fixedAgent = (arm: ArmPlan, game: AnyGame, agent: AgentReference): Trainee => ({
  settings: { ...('settings' in agent && agent.settings), ...settingsInForce(arm, agentFor(game, agent)) },
  step: async () => ({ games: 0 }),
  state: () => undefined,
  agent: () => agent,
  result: () => ({}),
});

async function start(
  entry: Entry,
  game: AnyGame | undefined,
  code: FullArm,
  saved?: Saved,
): Promise<Trainee> {
  const { kind, agent } = entry.arm;
  if (!game) return optimizerTrainee(entry, code, saved?.state);
  if (agent) return fixedAgent(entry.arm, game, agent);
  return kind === 'method' ? builtInMethod(entry, game, saved?.state) : ownMethod(entry, game, code, saved);
}

/**
 * Throws on bad settings. With a state, the trainee carries on exactly as the one that gave it would have.
 * `seconds` leave out the loading of modules and the reading of a board, which only the first trial on each thread would pay for.
 */
export async function setUp(entry: Entry, saved?: Saved): Promise<{ trainee: Trainee; seconds: number }> {
  const { arm } = entry;
  const code = (await codeOf(entry)) as FullArm;
  const game = arm.kind === 'optimizer' ? undefined : await gameOf(entry);
  for (const { agent } of [arm, ...arm.opponents]) if (agent) await prepareAgent(agent);
  void game?.board;
  const started = performance.now();
  const trainee = await start(entry, game, code, saved);
  return { trainee, seconds: arm.kind === 'agent' ? 0 : (performance.now() - started) / 1000 };
}

/** Users' code that ignores its state would silently start again whenever its trial was saved. */
export const forgetsState = ({ kind }: ArmPlan, trainee: Trainee, state: unknown): boolean =>
  kind !== 'method' && state !== undefined && !isDeepStrictEqual(trainee.state(), state);

/** The agent of a trial as it was saved. */
export async function agentOfTrial(entry: Entry, trial: Trial): Promise<AgentReference> {
  const { file } = trial;
  if (file && file.method !== OWN) return agentOfFile(entry.arm, file);
  const { trainee } = await setUp(entry, trial);
  return trainee.agent?.() as AgentReference;
}
