import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Opening } from '@x/arena';
import { type GeneralGame, InputError, OVER, within } from '@x/core';
import { readRecords, type RecordedGame, replay } from '@x/games/records';
import { onDisk, readInput } from '../disk/files';

/** The games, openings or positions in a file. Each one's `place` names the file. */
export async function readRecordFile(game: GeneralGame, path: string): Promise<RecordedGame[]> {
  const bytes = await readInput(path);
  return within(path, () => readRecords(game, bytes, path)).map((record) => ({
    ...record,
    place: `${path}: ${record.place}`,
  }));
}

/** Finds out before a match, not after it, that its games would have nowhere to go. */
export async function checkRecordPath(path: string): Promise<void> {
  if (/\.wtb$/i.test(path))
    throw new InputError(`games are recorded as text, so ${path} would not read back as a WTHOR file`);
  if (existsSync(path)) throw new InputError(`${path} already exists; name another file, or remove it`);
  await onDisk('create', dirname(path), () => mkdir(dirname(path), { recursive: true }));
}

export async function readOpenings(game: GeneralGame, path: string): Promise<Opening[]> {
  return (await readRecordFile(game, path)).map((record) => {
    const { position, moves } = replay(game, record);
    if (position.turn() === OVER)
      throw new InputError(`${record.place}: the game is already over, so it is no opening`);
    const { position: text, rolls } = record;
    return {
      ...(text !== undefined && { position: game.parse(text).format() }),
      moves,
      ...(rolls && { rolls }),
    };
  });
}
