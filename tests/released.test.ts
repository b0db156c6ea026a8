// tests/released holds each package's API.md as it was released. Add to them, and never rewrite one.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import ts from 'typescript';
import { beforeAll, expect, test } from 'vitest';
import { buildAll } from '../scripts/workspace.js';
import { root } from './program';

const folder = join(root, 'tests', 'released');

// A type must fit the released one both ways, since users may both make it and read it, unless it is listed here.
/** What evoplay hands out, which may gain members. */
const RESULTS = ['Evolved', 'GeneticAlgorithm', 'Neat', 'Results', 'ResumeResult', 'RunResult'];
/** What users hand in, which may take more than it did. */
const OPTIONS = [
  'Arm',
  'BoardgameOptions',
  'DifferentialEvolutionOptions',
  'EvolveOptions',
  'Experiment',
  'ResumeOptions',
  'RunExperimentOptions',
];
/** Classes that were exported as types alone, which a report does not show. */
const TYPES_ONLY = ['Referee'];
/** An agent file's version rises with its format, so today's is held to the rest of the released type. */
const withTodaysVersion = (text) =>
  text.replace('version: z.ZodMiniLiteral<1>', 'version: z.ZodMiniLiteral<1 | 2 | 3>');
/** A report keeps the names that a function gives to its options, which only a declaration file may do. */
const UNUSED_RENAMING = 2842;

const entries = readdirSync(folder).flatMap((report) =>
  [...readFileSync(join(folder, report), 'utf8').matchAll(/^## @x\/(\S+)\s+```ts(.*?)^```$/gms)].map(
    ([, entry, text]) => ({ report, entry, text: withTodaysVersion(text) }),
  ),
);
const builtAs = (entry, file) => join(root, 'packages', entry.replace(/\/|$/, '/dist/'), file);
const has = (node, kind) => node.modifiers?.some((modifier) => modifier.kind === kind);
const isPrivate = (member) => has(member, ts.SyntaxKind.PrivateKeyword);
const parse = (text) => ts.createSourceFile('api.d.ts', text, ts.ScriptTarget.Latest, true).statements;

/**
 * The released declarations, and a line for each export that compiles only if today's can stand in for it. A class
 * with private members fits no other, so today's takes its name, and is held to the released one's public members.
 */
function checksOf({ entry, text }) {
  const [declarations, checks, values] = [[], [], []];
  const fits = (name, given, wanted) =>
    checks.push(`export const check${checks.length} = (given: ${given}): ${wanted} => given; // ${name}`);
  for (const node of parse(text)) {
    const name = (node.name ?? node.declarationList?.declarations[0].name)?.text;
    const isExported = name && has(node, ts.SyntaxKind.ExportKeyword);
    const isType = ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
    if (isExported && !isType && !TYPES_ONLY.includes(name)) values.push(name);
    if (ts.isClassDeclaration(node) && node.members.some(isPrivate)) {
      const members = node.members.filter((member) => !isPrivate(member)).map((member) => member.getText());
      const isMade = !node.members.some((member) => ts.isConstructorDeclaration(member) && isPrivate(member));
      declarations.push(`import { ${name} } from '@x/${isExported ? entry : 'core'}';`);
      declarations.push(`declare class Released${name} { ${members.join('\n')} }`);
      if (!isExported) continue;
      fits(name, `today.${name}`, `Released${name}`);
      fits(
        name,
        `typeof today.${name}`,
        isMade ? `typeof Released${name}` : `Omit<typeof Released${name}, 'prototype'>`,
      );
      continue;
    }
    declarations.push(node.getText().replace(/^(export )?(?=function|const|class)/, '$1declare '));
    if (isExported && !isType) fits(name, `typeof today.${name}`, `typeof ${name}`);
    if (!isExported || !isType) continue;
    const type = name + (node.typeParameters ? `<${node.typeParameters.map(() => 'any')}>` : '');
    if (!OPTIONS.includes(name)) fits(name, `today.${type}`, type);
    if (!RESULTS.includes(name)) fits(name, type, `today.${type}`);
  }
  return { values, source: [`import * as today from '@x/${entry}';`, ...declarations, ...checks].join('\n') };
}

const BROKEN = {
  entry: 'core',
  text: `export function gone(): void;
    export function squareName(cell: string): string;
    export type Player = 0 | 1 | 'both';`,
};
const sources = new Map(
  [...entries, BROKEN].map((api, index) => [api, { ...checksOf(api), path: join(folder, `${index}.ts`) }]),
);
let program;

beforeAll(() => {
  buildAll();
  const options = {
    strict: true,
    noEmit: true,
    types: [],
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.ESNext,
    paths: Object.fromEntries(entries.map(({ entry }) => [`@x/${entry}`, [builtAs(entry, 'index.d.ts')]])),
  };
  const texts = new Map([...sources.values()].map(({ path, source }) => [path, source]));
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => texts.get(join(path)) ?? ts.sys.readFile(path);
  program = ts.createProgram([...texts.keys()], options, host);
});

function breaksIn(api) {
  const { path, source } = sources.get(api);
  const faults = program.getSemanticDiagnostics(program.getSourceFile(path));
  return faults
    .filter(({ code }) => code !== UNUSED_RENAMING)
    .map(({ start, messageText }) => {
      const [, name] = /^.*?(?:\/\/ (\w+))?$/m.exec(source.slice(start));
      return `${name}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
    });
}

test.each(entries.map((api) => [api.entry, api.report, api]))(
  '@x/%s keeps every export of %s, with a type that fits',
  async (_, __, api) => {
    expect(breaksIn(api)).toEqual([]);
    const builds = [
      await import(builtAs(api.entry, 'index.js')),
      createRequire(import.meta.url)(builtAs(api.entry, 'index.cjs')),
    ];
    for (const build of builds)
      expect(Object.keys(build)).toEqual(expect.arrayContaining(sources.get(api).values));
  },
);

test('a lost export, a changed argument and a narrowed type would each be found', () => {
  expect(breaksIn(BROKEN).map((text) => text.split(':')[0])).toEqual(['gone', 'squareName', 'Player']);
});
