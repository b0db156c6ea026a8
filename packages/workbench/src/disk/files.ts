import { existsSync, statSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { InputError } from '@x/core';
import { looksLikePath, parseSpec } from '@x/core/internal';
import { stringify } from 'csv-stringify/sync';

const MAX_INPUT_MEGABYTES = 64;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would pass the size limit of this system',
};

/** Runs a file operation, and turns its failure into a message for the user. */
export async function onDisk<Value>(
  doing: string,
  path: string,
  operation: () => Promise<Value>,
): Promise<Value> {
  try {
    return await operation();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code ? new InputError(`cannot ${doing} ${path}: ${CAUSES[code] ?? message}`) : error;
  }
}

export const readInput = (path: string): Promise<Uint8Array> =>
  onDisk('read', path, async () => {
    if ((await stat(path)).size > MAX_INPUT_MEGABYTES * 2 ** 20)
      throw new InputError(`${path} is over the limit of ${MAX_INPUT_MEGABYTES} MB`);
    return readFile(path);
  });

/** UTF-8, with or without a byte-order mark. */
export const readText = async (path: string): Promise<string> =>
  new TextDecoder().decode(await readInput(path));

export const writeOutput = (path: string, text: string): Promise<void> =>
  onDisk('write', path, async () => (await import('@x/runner/checkpoints')).writeWhole(path, text));

/** A spreadsheet takes no cell of this file for a formula. */
export const writeCsv = (path: string, columns: string[], rows: object[]): Promise<void> =>
  writeOutput(path, stringify(rows, { header: true, columns, escape_formulas: true }));

/** Like `parseSpec`, but a path that exists is whole, even with something like `lr:a=1` in it. */
export const parsePathSpec = (spec: string): ReturnType<typeof parseSpec> =>
  looksLikePath(spec) && existsSync(spec) && statSync(spec).isFile()
    ? { name: spec, settings: {} }
    : parseSpec(spec);
