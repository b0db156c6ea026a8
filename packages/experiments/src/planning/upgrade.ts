import { quote } from '@x/core';
import type { ArmPlan, ExperimentCheckpoint } from './arm-plan';

/** In the first release the agent `ga` had the paper's form alone. */
function asReleased(agent: ArmPlan['agent']): ArmPlan['agent'] {
  if (!agent || 'agent' in agent) return agent;
  const { player = agent.file ? undefined : agent.name } = agent.settings as { player?: unknown };
  return String(player).toLowerCase() === 'ga'
    ? { ...agent, settings: { ...agent.settings, form: 'paper' } }
    : agent;
}

/** Fills in what the first release's plans lack. Those kept a `testWith` that reached only our own methods. */
export function upgradePlan(saved: ExperimentCheckpoint): ExperimentCheckpoint {
  const { plan: old } = saved;
  if (!old || old[0].slot !== undefined) return saved;
  const plan = old.map((arm, slot): ArmPlan => {
    const isPlayed = arm.opponents.length + arm.rivals.length > 0;
    return {
      ...arm,
      slot,
      releasedSeeds: arm.seeds,
      seats: isPlayed ? 2 : Number(arm.kind !== 'optimizer'),
      testGames: isPlayed || arm.kind === 'optimizer' ? arm.testGames : 0,
      agent: asReleased(arm.agent),
      opponents: arm.opponents.map((opponent) => ({ ...opponent, agent: asReleased(opponent.agent) })),
      shares: arm.kind !== 'optimizer',
      labels: { ...arm.labels, from: old[arm.from ?? -1]?.name },
      testWith: isPlayed && arm.kind === 'method' ? arm.testWith : undefined,
      noise: isPlayed ? arm.noise : undefined,
    };
  });
  const warnings = old
    .filter(({ kind, testWith }) => kind === 'own method' && testWith)
    .map(
      ({ name }) =>
        `The arm ${quote(name)} is tested without its \`testWith\`, as it was when this run began.`,
    );
  return { ...saved, plan, warnings };
}
