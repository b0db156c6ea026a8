import { readSettings, setting } from '@x/core';
import { BUDGET_SETTINGS, secondsOf } from '@x/core/internal';
import { type AgentFile, parseAgentFile, poolFiles } from '@x/methods/internal';
import { readAgentFile } from '@x/methods/internal/node';
import { type GameSource, type RunOptions, splitOptions } from '@x/workbench/internal/node';
import { type BaselineScore, SHALLOW_SEARCH } from './baselines';
import type { CurvePoint } from './training-loop';
import { carryOutTraining } from './training-run';

const SETTINGS = {
  ...BUDGET_SETTINGS,
  testEvery: setting.optional(setting.integer(1, 1, 1e12, 'Games between points of the curve')),
  testAgainst: setting.text(SHALLOW_SEARCH, "The curve's opponent"),
  tune: setting.flag(false, "Whether evolution chooses the method's tuples and settings"),
  tests: setting.flag(true, 'Whether to measure the curve and play the baselines'),
};

export interface TrainOptions extends RunOptions {
  game: GameSource;
  /** `feature-td` by default, or the method of `from`. */
  method?: string;
  /** The method's own. */
  settings?: object;
  /** 30 by default. The same seed and `steps` give the same agent on any number of threads. */
  seconds?: number;
  steps?: number;
  seed?: number;
  /** An agent file, or its path, to carry on from. Among several, `neat`, `cppn` and `hyperneat` choose by a short trial. */
  from?: AgentFile | string | readonly (AgentFile | string)[];
  /** Evolution chooses the tuples of `feature-td`, and those of its settings that are not given. */
  tune?: boolean;
  /** Games between points of the curve. By default the points thin out as the run goes on. */
  testEvery?: number;
  /** The curve's opponent. */
  testAgainst?: string;
  /** With `false` there is no curve, and no baseline is played. */
  tests?: boolean;
  /** A new or empty folder for `agent.json`, `curve.csv`, `report.html` and checkpoints; `true` numbers one under `runs`. */
  out?: string | true;
  onProgress?(progress: TrainProgress): void;
}

export interface TrainProgress {
  phase: 'training' | 'baselines';
  /** Of the phase, from 0 to 1. */
  done: number;
  games: number;
  /** The latest point of the curve. */
  latest?: CurvePoint;
}

export interface TrainResult {
  agent: AgentFile;
  steps: number;
  games: number;
  seconds: number;
  /** `budget`, `interrupted`, or the method's own reason. */
  stopped: string;
  curve: CurvePoint[];
  baselines: BaselineScore[];
  /** How the agent stands against `search` and `mcts` at equal time. */
  verdicts: string[];
  folder?: string;
}

const openSource = async (source: AgentFile | string): Promise<AgentFile> =>
  typeof source === 'string' ? readAgentFile(source) : parseAgentFile(source);

/** Trains an agent on every core, and then measures it against the baselines. */
export async function train({
  game,
  method,
  settings = {},
  from: given,
  ...request
}: TrainOptions): Promise<TrainResult> {
  const [options, rest] = splitOptions(request);
  const { seed, tune, ...plan } = readSettings('train', SETTINGS, rest);
  const seconds = secondsOf(plan);
  const from = given ? poolFiles(await Promise.all([given].flat().map(openSource))) : undefined;
  return carryOutTraining(
    game,
    {
      command: 'train',
      recipe: {
        method: method ?? from?.method,
        settings,
        seed,
        from,
        ...(tune && { tune: { pinned: Object.keys(settings) } }),
      },
      plan: { ...plan, seconds },
      curve: [],
    },
    options,
  );
}
