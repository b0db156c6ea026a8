import type { GameRecord, MatchOptions, ScoreResult } from '@x/arena';
import { runMatch, runScore } from '@x/matches/internal';
import type { AgentReference, MatchHooks } from '@x/methods/internal';
import { inPlaceRunner } from '@x/runner';
import { digest } from '@x/workbench/internal/node';
import { type Entry, gameOf, testSeedOf } from './entry';
import type { TestResult } from './trial';

/** Has `play` play on the arm's terms. Seeds that start from the same positions may play the very same games. */
export async function testBy(
  { arm, seed }: Entry,
  play: (options: MatchOptions & MatchHooks) => Promise<Omit<ScoreResult, 'games'>>,
): Promise<TestResult> {
  const { testGames, noise, openings, openingPlies } = arm;
  let fingerprint: string | undefined;
  const onGame = (record: GameRecord): void =>
    void (fingerprint = digest(fingerprint + JSON.stringify(record)));
  const { score, interval, cutShort } = await play({
    ...{ games: testGames || undefined, noise, openings, openingPlies, seed: testSeedOf(seed) },
    ...((openings || openingPlies === 0 || testGames === 0) && { onGame }),
  });
  return { score, interval, fingerprint, cutShort };
}

/** A match, or a lone agent's score. */
export async function playTest(entry: Entry, agents: AgentReference[]): Promise<TestResult> {
  const [game, runner] = [await gameOf(entry), inPlaceRunner()];
  return testBy(entry, (options) =>
    agents.length === 1
      ? runScore(game, runner, agents[0], options)
      : runMatch(game, runner, agents, options),
  );
}
