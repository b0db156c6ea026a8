import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { root } from './program';

/** The source files of a package, as paths from the root. */
export const sourcesOf = (folder) =>
  readdirSync(join(root, folder, 'src'), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name) && !/\.(test|fixture|wasm)\.tsx?$/.test(name))
    .map((name) => posix.join(folder, 'src', name.replaceAll('\\', '/')));

/** Every path that a file imports: for values or types, at once or on demand. */
export const importsOf = (file) =>
  ts.preProcessFile(readFileSync(join(root, file), 'utf8')).importedFiles.map(({ fileName }) => fileName);

/** The folder of ours that an import leads to, if any. */
export function folderImported(file, path) {
  const [, name, entry] = /^@x\/([^/]+)(.*)/.exec(path) ?? [];
  if (!name && !path.startsWith('.')) return undefined;
  const target = name ? posix.join('packages', name, 'src', entry) : posix.join(posix.dirname(file), path);
  if (!target.includes('/src') || entry?.startsWith('/assembly')) return undefined;
  const isFolder = !existsSync(join(root, `${target}.ts`)) && existsSync(join(root, target, 'index.ts'));
  return isFolder ? target.replace(/\/$/, '') : posix.dirname(target);
}

/**
 * The circles among imports, which are pairs of folders. An import counts between the two folders at which their paths
 * part, so a circle cannot hide in subfolders. The files of a folder itself count as one beside its subfolders.
 */
export function circlesIn(imports) {
  const graph = new Map();
  for (const pair of imports.filter(([from, to]) => from !== to)) {
    const [from, to] = pair.map((folder) => [...folder.split('/'), '*']);
    const depth = from.findIndex((name, index) => name !== to[index]) + 1;
    const [a, b] = [from, to].map((path) => path.slice(0, depth).join('/'));
    graph.set(a, new Set(graph.get(a)).add(b));
  }
  const [circles, done] = [[], new Set()];
  function visit(folder, path) {
    if (path.includes(folder)) circles.push([...path.slice(path.indexOf(folder)), folder].join(' → '));
    else if (!done.has(folder)) for (const next of graph.get(folder) ?? []) visit(next, [...path, folder]);
    done.add(folder);
  }
  for (const folder of graph.keys()) visit(folder, []);
  return circles;
}
