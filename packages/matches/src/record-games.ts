import type { GeneralGame } from '@x/core';
import type { MatchHooks } from '@x/methods/internal';
import type { AgentSource } from '@x/methods/internal/node';
import { checkRecordPath, writeOutput } from '@x/workbench/internal/node';

/** Writes the games that `play` reports to a new file, one a line, even if it fails later. It calls `open` before the first. */
export async function withRecordFile<Value>(
  path: string | undefined,
  sources: readonly AgentSource[],
  hooks: MatchHooks,
  play: (onGame: MatchHooks['onGame'], open: (game: GeneralGame) => Promise<void>) => Promise<Value>,
): Promise<Value> {
  if (path === undefined) return play(hooks.onGame, async () => {});
  const [a, b] = sources.map((source, index) => (typeof source === 'string' ? source : 'AB'[index]));
  const lines: string[] = [];
  let sides: readonly string[] = [];
  try {
    return await play(
      (record, aFirst, planned, seatOfA = aFirst ? 0 : 1) => {
        const players = sides.map((_, seat) => (seat === seatOfA ? a : b));
        lines.push(`${JSON.stringify({ players, ...record })}\n`);
        hooks.onGame?.(record, aFirst, planned, seatOfA);
      },
      (game) => {
        sides = game.sides;
        return checkRecordPath(path);
      },
    );
  } finally {
    if (lines.length > 0) await writeOutput(path, lines.join(''));
  }
}
