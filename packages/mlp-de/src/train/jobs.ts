import type { Agent, Game } from '@x/core';
import { type Bout, type Job, jobCache } from '@x/core/internal';
import type { Perceptron } from '../network/perceptron';
import { prune } from '../network/pruning';
import { boutPlayer } from '../player/bouts';
import type { Encoding } from '../player/encoding';
import { createNetworkSchool, type NetworkSchool } from '../player/network-player';
import type { Lesson } from '../player/player';
import type { Pairing } from '../player/round-robin';
import { directionsOf, movedAlong } from './directions';

/** What all the jobs of one run share. */
export interface Classroom<Teacher> {
  key: number;
  encoding: Encoding;
  teacher: Teacher;
}

type SchoolJob<Teacher, Shared, Item, Output> = Job<Game, Classroom<Teacher> & Shared, Item, Output>;

/** Networks, each as its steps along the directions, and their bouts. */
interface Heats {
  points: number[][];
  bouts: Bout[];
}

export type SchoolJobs<Teacher> = {
  imitateJob: SchoolJob<Teacher, { network: Perceptron }, Lesson, ReturnType<NetworkSchool['imitate']>>;
  /** Its lesson only measures, on examples of its own. */
  pruneJob: SchoolJob<Teacher, { network: Perceptron; tolerance: number }, Lesson, Perceptron>;
  pairingsJob: SchoolJob<Teacher, { networks: Perceptron[] }, Pairing[], number[]>;
  boutsJob: Job<Game, { key: number; encoding: Encoding; start: Perceptron }, Heats, number[]>;
};

function heatPlayer(game: Game, encoding: Encoding, start: Perceptron): (heats: Heats) => number[] {
  const [directions, play] = [directionsOf(game, encoding, start), boutPlayer(game, encoding, start.hidden)];
  return ({ points, bouts }) =>
    play(
      points.map((steps) => movedAlong(start, directions, steps)),
      bouts,
    );
}

/** An agent cannot travel to a thread, so jobs carry whatever `hire` makes one from. */
export function schoolJobs<Teacher>(hire: (game: Game, teacher: Teacher) => Agent): SchoolJobs<Teacher> {
  const cachedSchool = jobCache<NetworkSchool>();
  const cachedPlayer = jobCache<(heats: Heats) => number[]>();
  const schoolFor = (game: Game, { key, encoding, teacher }: Classroom<Teacher>): NetworkSchool =>
    cachedSchool(key, () => createNetworkSchool(game, encoding, { teacher: hire(game, teacher) }));
  return {
    imitateJob: (game, shared, lesson) => schoolFor(game, shared).imitate(shared.network, lesson),
    pruneJob(game, shared, lesson) {
      const loss = (network: Perceptron): number => schoolFor(game, shared).imitate(network, lesson).error;
      return prune(shared.network, { loss, maxLoss: loss(shared.network) * (1 + shared.tolerance) });
    },
    pairingsJob: (game, shared, pairings) => schoolFor(game, shared).playPairings(shared.networks, pairings),
    boutsJob: (game, { key, encoding, start }, heats) =>
      cachedPlayer(key, () => heatPlayer(game, encoding, start))(heats),
  };
}
