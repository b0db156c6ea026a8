import { expect, test } from 'vitest';
import { upgradePlan } from './upgrade';

test("a run of the first release carries on with the paper's form of ga", () => {
  const agents = [
    { name: 'ga', settings: { ms: '4' } },
    { name: 'agent.json', file: {}, settings: { player: 'ga' } },
    { name: 'greedy', settings: {} },
    undefined,
  ];
  const arm = { agent: agents[0], opponents: agents.map((agent) => ({ agent })), rivals: [] };
  const [upgraded] = upgradePlan({ plan: [arm] }).plan;
  expect(upgraded.agent.settings).toEqual({ ms: '4', form: 'paper' });
  expect(upgraded.opponents.map(({ agent }) => agent?.settings.form)).toEqual([
    'paper',
    'paper',
    undefined,
    undefined,
  ]);
});
