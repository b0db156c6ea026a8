// A checkpoint names users' files by their whole paths, which a renamed or moved project no longer has.
import { existsSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve } from 'node:path';

/** The fields that name files, with the text around a path: an engine's settings, or an export's name. */
const FIELDS = new Set(['spec', 'path', 'game', 'engine']);
const AROUND = /^(engine:(?:.*,)?file=)([^,]*)(.*)$|^()(.*?)((?:#[\w$]+)?)$/s;
const NOT_OURS = new Set(['loop', 'model', 'population', 'settings']);
/** A run's folder is seldom deeper in its project than `runs/NAME/DAY`. */
const LEVELS_UP = 3;

/** Where the run's folder is, and where it was when the checkpoint was written. Version 0.1 did not note that. */
export interface Move {
  from?: string;
  to: string;
}

function findAgain(path: string, { from, to }: Move): string {
  const parts = path.split(/[\\/]/);
  const projects = [to];
  while (projects.length <= LEVELS_UP) projects.push(dirname(projects[projects.length - 1]));
  const guesses = parts
    .slice(1)
    .flatMap((_, cut) =>
      [...projects.slice(1), '.'].map((project) => resolve(project, ...parts.slice(cut + 1))),
    );
  const alongside = from === undefined ? [] : [resolve(to, relative(from, path))];
  return [...alongside, path, ...guesses].find((place) => existsSync(place)) ?? path;
}

/**
 * Mends the paths in a checkpoint, and returns the new ones. A file is looked for where it lay from the run's
 * folder, then where it was, then by the longest end of its path, above that folder and where the user stands.
 */
export function followMove(saved: object, move: Move, found: Set<string> = new Set()): Set<string> {
  for (const [key, value] of Object.entries(saved)) {
    if (typeof value === 'object' && value !== null && !NOT_OURS.has(key) && !ArrayBuffer.isView(value))
      followMove(value, move, found);
    if (typeof value !== 'string' || !FIELDS.has(key)) continue;
    const [before, path, after] = (AROUND.exec(value) as RegExpExecArray)
      .slice(1)
      .filter((part) => part !== undefined);
    const place = isAbsolute(path) ? findAgain(path, move) : path;
    if (place === path) continue;
    Reflect.set(saved, key, before + place + after);
    found.add(place);
  }
  return found;
}
