// `npm run bench -- NAME... [FOLDER]` runs the benchmarks whose names start so; with no name, all of them.
import { resolve } from 'node:path';
import { unknownName } from '@x/core';
import { looksLikePath } from '@x/core/internal';
import { boardgame } from './boardgame';
import { LEARNING, scaling } from './learning';
import { memory } from './memory';
import { network, tournament } from './network';
import { NEAT } from './neat';
import { GOMOKU } from './gomoku';
import { ENGINES } from './engines';
import { EVOLUTION } from './evolution';
import { endgames } from './endgames';
import { peers } from './peers';
import { queue } from './queue';
import { growth } from './growth';
import { PLAYGROUND } from './playground';
import { REAL_GAMES } from './real-games';
import type { Benchmark } from './row';
import { SCIPY } from './scipy';
import { SEATS } from './seats';
import { shapes } from './shapes';
import { STRENGTH } from './strength';
import { latency, LEVELS, perftSpeed } from './search';
import { SEARCH_PARTS } from './search-parts';

const BENCHMARKS: Record<string, Benchmark> = {
  peers,
  ...SCIPY,
  tournament,
  network,
  memory,
  perft: perftSpeed,
  endgames,
  latency,
  ...LEVELS,
  ...SEARCH_PARTS,
  boardgame,
  ...REAL_GAMES,
  shapes,
  ...LEARNING,
  ...STRENGTH,
  ...SEATS,
  scaling,
  ...NEAT,
  ...EVOLUTION,
  ...GOMOKU,
  ...ENGINES,
  queue,
  growth,
  ...PLAYGROUND,
};

const names = Object.keys(BENCHMARKS);
const folder = process.argv.slice(2).find(looksLikePath);
const wanted = process.argv.slice(2).filter((argument) => argument !== folder);
const unknown = wanted.find((prefix) => !names.some((name) => name.startsWith(prefix)));
if (unknown !== undefined) {
  console.error(`error: ${unknownName('benchmark', unknown, names).message}`);
  process.exit(2);
}

for (const name of names.filter(
  (known) => wanted.length === 0 || wanted.some((prefix) => known.startsWith(prefix)),
)) {
  console.log(`\n${name}`);
  for await (const { what, measured, target, met } of BENCHMARKS[name](
    folder && resolve(process.env.INIT_CWD ?? '.', folder),
  )) {
    console.log(
      `  ${what}: ${measured}${met === undefined ? '' : `. Target ${target}: ${met ? 'met' : 'MISSED'}`}`,
    );
    if (met === false) process.exitCode = 1;
  }
}
