import type { AgentFile } from '@x/methods/internal';
import { type ArmPlan, withinArm } from '../planning/arm-plan';
import { entryOf, type Schedule } from './entry';
import { setUp } from './set-up';

/** Sets every arm going once, so that a bad setting in the last is refused before the first has run. */
export async function checkArms(schedule: Schedule): Promise<void> {
  const { plan } = schedule;
  function settingsOf({ from, settings, labels, kind }: ArmPlan): ArmPlan['settings'] {
    const source = kind === 'method' && from !== undefined ? plan[from] : undefined;
    return { ...(source?.labels.method === labels.method && settingsOf(source)), ...settings };
  }
  // A method of the user's own may need its start, for which an untrained one stands in.
  const starts = new Set(plan.map(({ kind, from }) => kind === 'own method' && from));
  const untrained = new Map<number | undefined, AgentFile | undefined>();
  for (const [index, arm] of plan.entries()) {
    await withinArm(arm.name, async () => {
      const entry = entryOf(schedule, index, 0);
      const from = entry.from ?? (arm.kind === 'own method' ? untrained.get(arm.from) : undefined);
      if (arm.kind === 'own method' && arm.from !== undefined && !from) return;
      const { trainee } = await setUp({ ...entry, from, arm: { ...entry.arm, settings: settingsOf(arm) } });
      if (arm.kind === 'own method' && arm.testWith) beforeAnyStep(() => trainee.agent?.());
      if (starts.has(index))
        untrained.set(
          index,
          beforeAnyStep(() => trainee.result({ steps: 0, games: 0, seconds: 0 }).file),
        );
    });
  }
}

/** Users' code need not have an agent yet, so what it throws itself is left for its trial to meet. */
function beforeAnyStep<Value>(ask: () => Value): Value | undefined {
  try {
    return ask();
  } catch (error) {
    if ((error as Error).cause === undefined) throw error;
    return undefined;
  }
}
