import { othello } from '@x/games';
import { inPlaceRunner } from '@x/runner';
import { TrainingLoop } from '@x/training/internal';
import { expect, test } from 'vitest';

test('a saved state outlives the steps of the trainers that gave it and took it', async () => {
  const game = othello();

  const recipe = { method: 'feature-td', settings: {}, seed: 1 };
  const first = await TrainingLoop.start(game, inPlaceRunner(), recipe);
  await first.step();
  const state = first.state();
  await first.step();
  for (let use = 0; use < 2; use++) {
    const again = await TrainingLoop.start(game, inPlaceRunner(), recipe, state);
    await again.step();
    expect(again.agentFile().model).toEqual(first.agentFile().model);
  }
});
