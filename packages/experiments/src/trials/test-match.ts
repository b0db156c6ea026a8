import type { GameRecord, MatchOptions, MatchResult } from '@x/arena';
import { requireTwoPlayers } from '@x/core/internal';
import { runMatch } from '@x/matches/internal';
import type { AgentReference, MatchHooks } from '@x/methods/internal';
import { inPlaceRunner } from '@x/runner';
import { digest } from '@x/workbench/internal/node';
import { type Entry, gameOf, testSeedOf } from './entry';
import type { TestResult } from './trial';

/** Has `play` play a match on the arm's terms. Seeds that go through one list of openings may play the same games. */
export async function testBy(
  { arm, seed }: Entry,
  play: (options: MatchOptions & MatchHooks) => Promise<MatchResult>,
): Promise<TestResult> {
  const { testGames: games, noise, openings } = arm;
  let fingerprint: string | undefined;
  const onGame = (record: GameRecord): void =>
    void (fingerprint = digest(fingerprint + JSON.stringify(record)));
  const { score, interval } = await play({
    ...{ games, noise, seed: testSeedOf(seed) },
    ...(openings && { openings, onGame }),
  });
  return { score, interval, fingerprint };
}

export async function playTest(entry: Entry, agents: AgentReference[]): Promise<TestResult> {
  const game = requireTwoPlayers(await gameOf(entry));
  return testBy(entry, (options) => runMatch(game, inPlaceRunner(), agents, options));
}
