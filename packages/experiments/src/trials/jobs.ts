import { deriveSeed } from '@x/core';
import { requireTwoPlayers } from '@x/core/internal';
import { runMatch } from '@x/matches/internal';
import { type AgentFile, agentFor, type AgentReference } from '@x/methods/internal';
import { inPlaceRunner } from '@x/runner';
import { CURVE_SEED, type Effort } from '@x/training/internal';
import { agentOfFile, type Entry, gameOf, type Trainee, traineeFor } from './trainee';

/** A trial comes back this often to be saved, and may then move to another thread or machine. */
const SLICE_MS = 2500;

export interface Reading extends Effort {
  checkpoint: number;
  /** Against each opponent, or the trainee's own. */
  scores: number[];
}

/** How far one seed of one arm has got. It has ended once it has a reading for every mark. */
export interface Trial {
  effort: Effort;
  readings: Reading[];
  stopped?: string;
  state?: unknown;
  /** A trained arm's result, which takes the place of its state. */
  file?: AgentFile;
}

async function play(entry: Entry, agents: AgentReference[]): Promise<number> {
  const game = requireTwoPlayers(await gameOf(entry));
  const { testGames: games, noise } = entry.arm;
  const options = { games, noise, seed: deriveSeed(entry.seed, CURVE_SEED) };
  return (await runMatch(game, inPlaceRunner(), agents, options)).score;
}

async function measure(entry: Entry, { agent, score }: Trainee): Promise<number[]> {
  const { opponents, rivals } = entry.arm;
  if (score && opponents.length + rivals.length === 0) return [await score()];
  const scores = [];
  for (const opponent of opponents) if (agent) scores.push(await play(entry, [agent(), opponent.agent]));
  return scores;
}

/** Takes a trial further. Where the slices end depends on the clock, and changes no result. */
export async function trialJob({ entry, trial }: { entry: Entry; trial?: Trial }): Promise<Trial> {
  const { marks, unit } = entry.arm;
  const trainee = await traineeFor(entry, trial?.state);
  const effort = { steps: 0, games: 0, seconds: 0, ...trial?.effort };
  const readings = [...(trial?.readings ?? [])];
  let stopped = trial?.stopped;
  const deadline = performance.now() + SLICE_MS;
  while (readings.length < marks.length) {
    const started = performance.now();
    if (started > deadline) return { effort, readings, stopped, state: trainee.state() };
    const [checkpoint, last] = [marks[readings.length], readings.at(-1)];
    if (stopped || effort[unit] >= checkpoint) {
      const scores = last?.steps === effort.steps ? last.scores : await measure(entry, trainee);
      readings.push({ checkpoint, ...effort, scores });
      continue;
    }
    const { games, stop } = await trainee.step(effort);
    effort.steps++;
    effort.games += games;
    effort.seconds += (performance.now() - started) / 1000;
    stopped = stop;
  }
  const result = trainee.file ? { file: trainee.file() } : { state: trainee.state() };
  return { effort, readings, stopped: stopped ?? 'budget', ...result };
}

/** The first of two finished trials' score against the second. Each agent is made with its own arm's features. */
export async function duelJob(sides: { entry: Entry; trial: Trial }[]): Promise<number> {
  const agents: AgentReference[] = [];
  for (const { entry, trial } of sides) {
    const agent = trial.file
      ? agentOfFile(entry.arm, trial.file)
      : (await traineeFor(entry, trial.state)).agent?.();
    if (agent) agents.push({ agent: agentFor(requireTwoPlayers(await gameOf(entry)), agent) });
  }
  return play(sides[0].entry, agents);
}
